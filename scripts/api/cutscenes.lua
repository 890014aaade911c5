---@meta
-- Cutscenes

---How a line of dialogue is shown.
---@class corbel.SayOptions
---@field speaker? string A name to show on the box.
---@field portrait? corbel.Sprite A picture beside the words.
---@field clip? string The portrait's, which plays while the line types itself out.
---@field seconds? number The line goes by itself after this long, in place of waiting for a press.

---How the dialogue box looks. Sizes grow by whole numbers with a large resolution.
---@class corbel.DialogueStyle
---@field background? corbel.Color The box's fill.
---@field border? corbel.Color The box's edge.
---@field color? corbel.Color The words.
---@field accent? corbel.Color The name, the arrows and the selected answer.
---@field colors? table<string, corbel.Color> Names for coloured words, besides the built-in ones.
---@field position? "top"|"bottom" "top" by default.
---@field width? integer 360 by default.
---@field speed? number Letters to a second; 45 by default.
---@field portrait_size? integer The side of the portrait's square; 48 by default.
---@field ornate? boolean False makes it a plain rectangle.
---@field panel? fun(x: number, y: number, w: number, h: number) Draws the box and the name's tab, in HUD pixels.

---@class corbel.GameDef
---@field dialogue? corbel.DialogueStyle How the dialogue box looks. Edition 0.2.

---What a cutscene's function is given. Its seconds ignore the time scale.
---@class corbel.Scene
local Scene = {}

---Lets time pass: at least one tick.
---@param seconds number
function Scene:wait(seconds) end

---Eases the camera's centre to a point, or to an entity, as near as the room allows.
---@param x number
---@param y number
---@param seconds? number 1 by default
---@overload fun(self: corbel.Scene, actor: corbel.Entity|string, seconds?: number)
function Scene:pan(x, y, seconds) end

---Eases the camera's centre to the start of a rail and along it, as near as the room allows.
---@param rail (corbel.Point|number[])[]|string its points, or the name of a room's camera that has one
---@param seconds? number 1 by default
function Scene:rail(rail, seconds) end

---Eases the camera's roll.
---@param angle number in radians, clockwise
---@param seconds? number 1 by default
function Scene:roll(angle, seconds) end

---Eases the camera's zoom; 2 shows half as much.
---@param zoom number
---@param seconds? number 1 by default
function Scene:zoom(zoom, seconds) end

---Walks an actor to `x` with its `move` clip, as far as walls allow.
---@param actor corbel.Entity|string an entity or its name
---@param x number
---@param speed? number in px/s; 80 by default
function Scene:walk(actor, x, speed) end

---Plays a clip on an actor, and waits.
---@param actor corbel.Entity|string an entity or its name
---@param clip string
---@param seconds? number by default, once through the clip
function Scene:animate(actor, clip, seconds) end

---Shows a line in the dialogue box, and waits for `interact`, `jump` or `attack`.
---@param text string
---@param options? corbel.SayOptions
function Scene:say(text, options) end

---Asks a question, which up and down and then `interact` or `jump` answer. Skipping stops at it.
---@param text string
---@param answers string[]
---@param options? corbel.SayOptions without `seconds`
---@return integer index
function Scene:choose(text, answers, options) end

---With false, the scene cannot be skipped from here on, and a skip stops here.
---@param allowed boolean
function Scene:skippable(allowed) end

---Starts a shake, and does not wait.
---@param shake? string|corbel.Shake "rumble" by default
---@param changes? corbel.Shake
function Scene:shake(shake, changes) end

---Fades the picture to or from black.
---@param darkness "out"|"in"|number a number is from 0 to 1
---@param seconds? number 0.5 by default
function Scene:fade(darkness, seconds) end

---Shows or hides the letterbox bars, which a scene starts with.
---@param shown boolean
function Scene:bars(shown) end

---Runs functions side by side, and waits for them all.
---@param ... fun()
function Scene:together(...) end

---A room's `cutscenes`: functions, by name. Each gets the room as `self`, and a `corbel.Scene`.
---@class corbel.Cutscenes: corbel.Room

---@class corbel.Room
local Room = {}

-- Not an optional field, or a scene's `self` would be taken for one that may be nil.
---@type corbel.Cutscenes
Room.cutscenes = {}

---Plays a cutscene, after any that is playing; one that is playing or waiting already is left so.
---@param name string
---@param ... any passed to its function
function Room:play(name, ...) end

---The name of the cutscene that is playing, or nil.
---@return string?
function Room:playing() end

---Runs the rest of the cutscene that is playing at once.
function Room:skip() end

---@class corbel.Game
local Game = {}

---The same as the room's `playing`.
---@return string?
function Game:playing() end

---The same as the room's `skip`.
function Game:skip() end
