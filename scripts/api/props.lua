---@meta
-- The fields of the kit's props

---The kind `lift`: a platform that follows a path.
---@class corbel.Lift: corbel.Kind
---@field to_x? number How many pixels to the right of its start the path ends; 0 by default.
---@field to_y? number How many pixels below its start the path ends; 0 by default.
---@field points? { x: number, y: number }[] The points of the room that its feet visit, in place of `to_x` and `to_y`.
---@field speed? number Its speed in px/s; 48 by default.
---@field wait? number The seconds for which it rests at each end; 0.75 by default.
---@field loop? boolean If true, it goes on from the last point to its start without resting, and does not turn back.
---@field running? boolean If false, it stays where it is.
---@field one_way? boolean If false, it is a solid, which can crush. True by default.

---The kind `door`: a solid that opens and closes.
---@class corbel.Door: corbel.Kind
---@field open? boolean Whether the door is open; false by default. Assign it to open or close the door.
---@field locked? boolean If true, the door is shut whatever `open` says. If false, it also opens while the player is near. Nil by default.
---@field reach? number How near the player must be to open a door whose `locked` is false, in pixels; 48 by default.

---The kind `checkpoint`: when the player touches it, it becomes the place to respawn and the game
---is saved. It has no fields of its own.
---@class corbel.Checkpoint: corbel.Kind

---The kind `pickup`: something that the player collects by touching it.
---@class corbel.Pickup: corbel.Kind
---@field ability? string The name of an ability that it gives the player.
---@field once? boolean If true, it stays collected, in the save file too. True by default if it has an `ability`.
---@field icon? string The clip that it plays; "ability" by default if it has an `ability`, and otherwise "coin".
---@field on_collect? fun(self: corbel.Entity, player: corbel.Entity): boolean? Runs when the player touches it. Returning false leaves it uncollected.

---The kind `spring`, which throws whatever touches it. Edition 0.2.
---@class corbel.Spring: corbel.Kind
---@field speed? number The speed of the throw, in px/s; 400 by default.
---@field direction? "up"|"left"|"right" The way that it throws; "up" by default.

---The kind `crumble`: a block that gives way under the player. Edition 0.2.
---@class corbel.Crumble: corbel.Kind
---@field delay? number The seconds for which it shakes before it gives way; 0.5 by default.
---@field returns? boolean Whether it comes back; true by default.
---@field return_time? number The seconds until it comes back; 2 by default.

---The kind `crate`, which the player pushes and stands on. Edition 0.2.
---@class corbel.Crate: corbel.Kind
---@field push_speed? number How fast the player pushes it, in px/s; 56 by default.

---The kind `breakable`: a solid that attacks can break. It has 20 hit points by default. Edition
---0.2.
---@class corbel.Breakable: corbel.Kind
---@field loot? string A kind of entity to spawn when it breaks.
---@field once? boolean If true, it stays broken, in the save file too.

---The kind `water`: a pool, whose top edge is its surface. Edition 0.2.
---@class corbel.Water: corbel.Kind
---@field buoyancy? number The upward pull on what is in it, as a multiple of that entity's gravity; 1.6 by default.
---@field resistance? number Each second, speed in it falls by a factor of e to this power; 5 by default.
---@field current? number How fast it carries things to the right, in px/s; 0 by default.
---@field reflection? number If above 0, it ripples, and reflects what is over it this strongly, up to 1. The default is 0.
---@field color? corbel.Color The colour that is drawn over what is in it.

---The kind `wind`: a region that carries whatever is in it. Edition 0.2.
---@class corbel.Wind: corbel.Kind
---@field direction? "left"|"right"|"up"|"down" The way that it blows; "right" by default.
---@field speed? number Its speed in px/s; 80 by default.
---@field blowing? boolean If false, it does nothing and is not drawn.
---@field color? corbel.Color The colour of its streaks.

---@class corbel.Kind
---@field launch? fun(self: corbel.Entity, vx?: number, vy?: number) If an entity has this method, a spring calls it and does not set the velocity itself.
---@field immerse? fun(self: corbel.Entity, water: corbel.Entity) If an entity has this method, water calls it on each tick and does not lift or slow the entity itself.
