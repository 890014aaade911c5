---@meta
-- The fields of the kit's props

---The kind `lift`: a platform that follows a path.
---@class corbel.Lift: corbel.Kind
---@field to_x? number The far end of its path, from where it starts.
---@field to_y? number The far end of its path, from where it starts.
---@field points? { x: number, y: number }[] In place of those, the places in the room for its feet to visit.
---@field speed? number In px/s.
---@field wait? number The seconds that it rests at each end.
---@field loop? boolean It goes from the last point to the first, and does not rest.
---@field running? boolean False holds it where it is.
---@field one_way? boolean False makes it a solid, which can crush.

---The kind `door`: a solid that opens and closes.
---@class corbel.Door: corbel.Kind
---@field open? boolean Set it to open or close the door.
---@field locked? boolean True shuts it whatever `open` says; false also opens it while the player is near.
---@field reach? number How near that is.

---The kind `checkpoint`: a touch makes it the place to respawn. It has no fields of its own.
---@class corbel.Checkpoint: corbel.Kind

---The kind `pickup`: something that the player collects by touching it.
---@class corbel.Pickup: corbel.Kind
---@field ability? string The player's ability that it switches on.
---@field once? boolean It stays collected; true by default if it has an `ability`.
---@field icon? string Its clip.
---@field on_collect? fun(self: corbel.Entity, player: corbel.Entity): boolean? Runs first, and may return false to leave it lying.

---The kind `spring`, which throws actors. Edition 0.2.
---@class corbel.Spring: corbel.Kind
---@field speed? number Of the throw, in px/s.
---@field direction? "up"|"left"|"right" The way that it throws.

---The kind `crumble`: a block that gives way under the player. Edition 0.2.
---@class corbel.Crumble: corbel.Kind
---@field delay? number The seconds for which it shakes.
---@field returns? boolean Whether it comes back.
---@field return_time? number The seconds for which it is gone.

---The kind `crate`, which the player pushes and stands on. Edition 0.2.
---@class corbel.Crate: corbel.Kind
---@field push_speed? number In px/s.

---The kind `breakable`: a solid that blows break. Edition 0.2.
---@class corbel.Breakable: corbel.Kind
---@field loot? string A kind that it leaves behind.
---@field once? boolean It stays broken, in the save file too.

---The kind `water`: a pool, whose top edge is its surface. Edition 0.2.
---@class corbel.Water: corbel.Kind
---@field buoyancy? number The upward pull, as a multiple of gravity.
---@field resistance? number Speed falls by a factor of e^resistance each second.
---@field current? number In px/s, to the right.
---@field reflection? number Above 0 and up to 1, it ripples and reflects what is over it.
---@field color? corbel.Color Drawn over what is in it.

---The kind `wind`: a region that carries actors. Edition 0.2.
---@class corbel.Wind: corbel.Kind
---@field direction? "left"|"right"|"up"|"down" The way that it blows.
---@field speed? number In px/s.
---@field blowing? boolean False stills it.
---@field color? corbel.Color Of its streaks.

---@class corbel.Kind
---@field launch? fun(self: corbel.Entity, vx?: number, vy?: number) A spring calls it in place of setting the velocity.
---@field immerse? fun(self: corbel.Entity, water: corbel.Entity) Water calls it on each tick, in place of buoying and slowing it.
