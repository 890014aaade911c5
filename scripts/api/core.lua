---@meta
-- Games, rooms and entities

---The one global that the engine adds.
---@class corbel
corbel = {}

---The number of the tick that is running: 1 in the game's first, and 0 before it.
---@return integer
function corbel.tick() end

---Ends the run after this tick.
---@param status? integer the exit status; 0 by default
function corbel.quit(status) end

---Whether to offer the player a way to quit: false in a web page. Only `draw` may ask, since a
---recording must play alike on every system.
---@return boolean
function corbel.can_quit() end

---A table that survives reloads, made from `defaults` the first time; later it gains any new ones.
---@generic T: table
---@param name string
---@param defaults? T
---@return T
function corbel.keep(name, defaults) end

---Declares a handler for an event; call it at the top level of a file.
---@param event string
---@param handler function takes the event's values
function corbel.on(event, handler) end

---Delivers an event at once to all that listen for it.
---@param event string
---@param ... any
function corbel.emit(event, ...) end

---A rectangle, from its top-left corner.
---@class corbel.Rect
---@field x number The left edge.
---@field y number The top edge.
---@field w number Width.
---@field h number Height.

---What the game, a room and an entity have in common: their timers and subscriptions end with them.
---@class corbel.Owner
---@field events? table<string, fun(self: any, ...: any)> Handlers, by the name of their event.
local Owner = {}

---Calls a handler once, with `self` and the further values, after some seconds of game time.
---@param seconds number
---@param handler string|function a method's name, which follows reloads, or a closure
---@param ... any
---@return integer id
function Owner:after(seconds, handler, ...) end

---As `after`, but again and again.
---@param seconds number
---@param handler string|function
---@param ... any
---@return integer id
function Owner:every(seconds, handler, ...) end

---Stops a timer by its id, or all of this owner's that have this handler.
---@param timer integer|string|function
function Owner:cancel(timer) end

---Calls a handler, with `self` and the event's values, each time the event is emitted.
---@param event string
---@param handler string|function a method's name, which follows reloads, or a closure
function Owner:listen(event, handler) end

---What game.lua returns.
---@class corbel.GameDef: corbel.Game
---@field corbel? "0.1"|"0.2" The edition that the game is written for; "0.1" by default.
---@field start string The first room.
---@field title? string The window's title.
---@field resolution? integer[] Width and height; `{ 480, 270 }` by default.
---@field vars? table The defaults of `game.vars`.
---@field saved? table The defaults of `game.saved`.
---@field save? corbel.SaveDef How saves are summarised and upgraded. Edition 0.2.
---@field events? table<string, fun(self: corbel.Game, ...: any)> Handlers, by the name of their event.
---@field update? fun(self: corbel.Game, dt: number) Runs first in each tick, while paused too.
---@field draw? fun(self: corbel.Game) Draws over the room.

---The running game: `self.game` in a room or an entity. It also reads game.lua's own fields.
---@class corbel.Game: corbel.Owner
---@field vars table Lasts for the run.
---@field saved table Lasts for the run, and is in the save file.
---@field room? corbel.Room The current room.
---@field [string] any
local Game = {}

---Stops or resumes the world; while it is stopped only the game's own `update` runs.
---@param paused boolean
function Game:pause(paused) end

---Whether the world is stopped.
---@return boolean
function Game:paused() end

---What rooms/ID.lua returns, and the `self` of its functions.
---@class corbel.Room: corbel.Owner
---@field id? string The room's name.
---@field vars? table Survives a reload; reset on entry and on a respawn.
---@field saved? table Survives those too, and is in the save file.
---@field player? corbel.Entity The player.
---@field game? corbel.Game The game.
---@field enter? fun(self: corbel.Room) Runs before the room's first tick, and after a respawn.
---@field exit? fun(self: corbel.Room) Runs when the player leaves, or is about to respawn.
---@field update? fun(self: corbel.Room, dt: number) Runs each tick, before the entities.
---@field draw? fun(self: corbel.Room) Runs each frame, and may not change the world.
---@field [string] any
local Room = {}

---Makes an entity, whose first update comes in the next tick.
---@param kind string
---@param fields? table such as `x`, `y` and `name`
---@return corbel.Entity
function Room:spawn(kind, fields) end

---The oldest live entity that was spawned with this name.
---@param name string
---@return corbel.Entity?
function Room:get(name) end

---The live entities, of one kind if it is given, in spawn order.
---@param kind? string
---@return corbel.Entity[]
function Room:all(kind) end

---One state of an entity.
---@class corbel.State
---@field enter? fun(self: corbel.Entity) Runs as the state begins.
---@field update? fun(self: corbel.Entity, dt: number): string? Runs each tick, and may return the next state.
---@field exit? fun(self: corbel.Entity) Runs as the state ends.
---@field [string] any

---What entities/KIND.lua returns. An entity reads from it any field that it has not set.
---@class corbel.Kind
---@field w? number Width; 16 by default.
---@field h? number Height; 16 by default.
---@field gravity? number In px/s²; 785 by default.
---@field max_fall? number In px/s; no cap by default.
---@field extends? string A kind to start from; tables keyed by name, such as `states`, are merged.
---@field initial? string The first state.
---@field states? table<string, corbel.State> States, by name.
---@field events? table<string, fun(self: corbel.Entity, ...: any)> Handlers, by the name of their event.
---@field replaces? string[] Its `init` and `on_` hooks that run in place of the base's, not after them. Edition 0.2.
---@field field_types? table<string, string|string[]> What fields must hold at the spawn. Edition 0.2.
---@field setup? fun(self: corbel.Entity) Runs before `init`, and no kind that extends it can replace it. Edition 0.2.
---@field init? fun(self: corbel.Entity) Runs at the spawn, before the first state is entered.
---@field update? fun(self: corbel.Entity, dt: number) Runs each tick, before the state's.
---@field draw? fun(self: corbel.Entity) Runs each frame, and may not change the world.
---@field [string] any

---A body in the room, with any fields that a script adds.
---@class corbel.Entity: corbel.Owner
---@field x number The middle of its feet, in whole pixels.
---@field y number The middle of its feet, in whole pixels.
---@field vx number In px/s; it persists until the body hits something.
---@field vy number In px/s; positive is down.
---@field w number Width.
---@field h number Height; its feet stay put when this changes.
---@field facing integer -1 or 1.
---@field grounded boolean Whether it stands on something; read only.
---@field wall integer The side on which its last move was blocked, or 0; read only.
---@field state string Its current state.
---@field kind string Its kind's name.
---@field name? string The name that it was spawned with.
---@field room corbel.Room The current room.
---@field game corbel.Game The game.
---@field [string] any
local Entity = {}

---Puts its feet there, with no movement drawn in between.
---@param x number
---@param y number
function Entity:teleport(x, y) end

---Its rectangle.
---@return corbel.Rect
function Entity:box() end

---Takes it out of the room at once; after that only `alive` may be called on it.
function Entity:remove() end

---False once it has been removed.
---@return boolean
function Entity:alive() end

---Leaves its state and enters this one now, even if they are the same.
---@param name string
function Entity:set_state(name) end

---Seconds of game time since it entered its state.
---@return number
function Entity:state_time() end
