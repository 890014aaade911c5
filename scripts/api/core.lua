---@meta
-- Games, rooms and entities

---The one global that the engine adds.
---@class corbel
corbel = {}

---Returns the number of the tick that is running: 1 in the game's first tick, and 0 before it.
---There are 60 ticks to a second.
---@return integer
function corbel.tick() end

---Ends the game after this tick, with an exit status that is 0 by default.
---@param status? integer
function corbel.quit(status) end

---Returns whether the game should offer a way to quit, which is false in a web page. Only `draw`
---may call it, since a recording must play alike on every system.
---@return boolean
function corbel.can_quit() end

---Returns the table of that name, which survives reloads and changes of room. The first call makes
---it from `defaults`, and a later call adds any defaults that are new.
---@generic T: table
---@param name string
---@param defaults? T
---@return T
function corbel.keep(name, defaults) end

---Declares a handler for an event, which is called with the event's values. Call this at the top
---level of a file; anywhere else, use `listen`.
---@param event string
---@param handler function
function corbel.on(event, handler) end

---Delivers an event, with any further values, to all of its handlers before returning.
---@param event string
---@param ... any
function corbel.emit(event, ...) end

---A rectangle in pixels, given by its top-left corner and its size.
---@class corbel.Rect
---@field x number The left edge.
---@field y number The top edge.
---@field w number The width.
---@field h number The height.

---What the game, a room and an entity have in common. Each can own timers and event handlers, which
---end when it does.
---@class corbel.Owner
---@field events? table<string, fun(self: any, ...: any)> Event handlers, by the name of their event. Each is given `self` and the event's values.
local Owner = {}

---Calls a handler once, after some seconds of game time, with `self` and any further values. The
---handler is a function or the name of a method; only a name follows a reload. Returns the timer's
---id, for `cancel`.
---@param seconds number
---@param handler string|function
---@param ... any
---@return integer id
function Owner:after(seconds, handler, ...) end

---Calls a handler repeatedly, with this many seconds of game time before each call. The handler is
---given as for `after`. Returns the timer's id, for `cancel`.
---@param seconds number
---@param handler string|function
---@param ... any
---@return integer id
function Owner:every(seconds, handler, ...) end

---Stops the timer that has this id, or all of this owner's timers that have this handler.
---@param timer integer|string|function
function Owner:cancel(timer) end

---Calls a handler, with `self` and the event's values, each time the event is emitted. The handler
---is a function or the name of a method; only a name follows a reload.
---@param event string
---@param handler string|function
function Owner:listen(event, handler) end

---The table that game.lua returns.
---@class corbel.GameDef: corbel.Game
---@field corbel? "0.1"|"0.2" The edition that the game is written for; "0.1" by default.
---@field start string The id of the first room.
---@field title? string The window's title.
---@field resolution? integer[] The width and height of the picture in pixels; `{ 480, 270 }` by default.
---@field vars? table The starting values of `game.vars`.
---@field saved? table The starting values of `game.saved`.
---@field save? corbel.SaveDef How saves are summarised and upgraded. Edition 0.2.
---@field events? table<string, fun(self: corbel.Game, ...: any)> Event handlers, by the name of their event. Each is given the game and the event's values.
---@field update? fun(self: corbel.Game, dt: number) Runs first in each tick, even while the game is paused. `dt` is in seconds.
---@field draw? fun(self: corbel.Game) Runs last in each frame, and may not change the world.

---The running game, which is `self.game` in a room or an entity. The fields of game.lua can be read
---from it too.
---@class corbel.Game: corbel.Owner
---@field vars table A table for the game's own state, which lasts until the program ends.
---@field saved table A table for the game's own state, which is kept in the save file.
---@field room? corbel.Room The current room.
---@field [string] any
local Game = {}

---Pauses the game if `paused` is true, and resumes it if false. While it is paused, only the game's
---own `update` runs.
---@param paused boolean
function Game:pause(paused) end

---Returns whether the game is paused.
---@return boolean
function Game:paused() end

---The table that rooms/ID.lua returns, and the `self` of its functions.
---@class corbel.Room: corbel.Owner
---@field id? string The room's id, which is the name of its script or its level.
---@field vars? table A table for the room's own state. It survives a reload, and is reset when the player enters or respawns.
---@field saved? table A table for the room's own state. It is never reset by entering or respawning, and is kept in the save file.
---@field player? corbel.Entity The player, or nil if the room has none. A script that sets `player = false` gets a room with none.
---@field game? corbel.Game The running game.
---@field enter? fun(self: corbel.Room) Runs before the room's first tick, and after a respawn.
---@field exit? fun(self: corbel.Room) Runs when the player leaves, or is about to respawn.
---@field update? fun(self: corbel.Room, dt: number) Runs on each tick, before the entities. `dt` is in seconds.
---@field draw? fun(self: corbel.Room) Runs on each frame, and may not change the world.
---@field [string] any
local Room = {}

---Makes an entity of a kind, with fields such as `x`, `y` and `name`, and returns it. Its `init`
---runs at once, and its first update comes in the next tick.
---@param kind string
---@param fields? table
---@return corbel.Entity
function Room:spawn(kind, fields) end

---Returns the oldest live entity that was spawned with this name, or nil if there is none.
---@param name string
---@return corbel.Entity?
function Room:get(name) end

---Returns a list of the room's live entities, oldest first. With `kind`, it lists only those of
---that kind.
---@param kind? string
---@return corbel.Entity[]
function Room:all(kind) end

---One state of an entity.
---@class corbel.State
---@field enter? fun(self: corbel.Entity) Runs as the state begins.
---@field update? fun(self: corbel.Entity, dt: number): string? Runs on each tick, and may return the name of the next state.
---@field exit? fun(self: corbel.Entity) Runs as the state ends.
---@field [string] any

---The table that entities/KIND.lua returns. An entity reads from it any field that the entity has
---not set itself.
---@class corbel.Kind
---@field w? number The width in pixels; 16 by default.
---@field h? number The height in pixels; 16 by default.
---@field gravity? number The downward acceleration in px/s²; 785 by default.
---@field max_fall? number The fastest that the entity falls, in px/s; no limit by default.
---@field extends? string The name of a kind to start from. Tables that are keyed by name, such as `states`, are merged with that kind's.
---@field initial? string The name of the first state.
---@field states? table<string, corbel.State> The entity's states, by name.
---@field events? table<string, fun(self: corbel.Entity, ...: any)> Event handlers, by the name of their event. Each is given the entity and the event's values.
---@field replaces? string[] The names of this kind's `init` and `on_` hooks that run in place of the base kind's. Any other hook runs after the base's. Edition 0.2.
---@field field_types? table<string, string|string[]> The types that fields must have when an entity spawns, by field: a name such as "number|nil", or a list of the words allowed. Edition 0.2.
---@field setup? fun(self: corbel.Entity) Runs before `init`. A kind that extends this one cannot replace it. Edition 0.2.
---@field init? fun(self: corbel.Entity) Runs when the entity spawns, before its first state is entered.
---@field update? fun(self: corbel.Entity, dt: number) Runs on each tick, before the state's `update`. `dt` is in seconds.
---@field draw? fun(self: corbel.Entity) Runs on each frame, and may not change the world.
---@field [string] any

---A thing in the room: a box with a velocity, and any fields that a script adds.
---@class corbel.Entity: corbel.Owner
---@field x number The x of the middle of its feet, in whole pixels.
---@field y number The y of its feet, in whole pixels. It grows downward.
---@field vx number Its speed to the right, in px/s. It lasts until the entity hits something.
---@field vy number Its speed downward, in px/s.
---@field w number Its width in pixels.
---@field h number Its height in pixels. Its feet stay in place when this changes.
---@field facing integer -1 if it faces left, or 1 if it faces right.
---@field grounded boolean Whether it stands on something. Read only.
---@field wall integer The side on which its last move was blocked: -1, 1, or 0 for neither. Read only.
---@field state string The name of its current state.
---@field kind string The name of its kind.
---@field name? string The name that it was spawned with.
---@field room corbel.Room The current room.
---@field game corbel.Game The running game.
---@field [string] any
local Entity = {}

---Puts the entity's feet at a point, through any walls, with no movement drawn in between.
---@param x number
---@param y number
function Entity:teleport(x, y) end

---Returns the entity's rectangle in the room.
---@return corbel.Rect
function Entity:box() end

---Takes the entity out of the room at once. After that, only `alive` may be called on it.
function Entity:remove() end

---Returns true until the entity has been removed, whatever its hit points.
---@return boolean
function Entity:alive() end

---Leaves the current state and enters this one at once, even if they are the same.
---@param name string
function Entity:set_state(name) end

---Returns the seconds of game time since the entity entered its current state.
---@return number
function Entity:state_time() end
