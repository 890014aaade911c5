---@meta
-- Cutscenes

---How a line of dialogue is shown.
---@class corbel.SayOptions
---@field speaker? string A name to show on the box.
---@field portrait? corbel.Sprite A picture to show beside the words.
---@field clip? string The portrait's clip, which plays while the line types itself out.
---@field seconds? number The line closes by itself after this many seconds. `choose` does not take it.

---`dialogue` in game.lua: how the dialogue box looks. Sizes are in pixels at 480 by 270, and grow
---by whole multiples with a larger resolution.
---@class corbel.DialogueStyle
---@field background? corbel.Color The colour inside the box.
---@field border? corbel.Color The colour of the box's edge.
---@field color? corbel.Color The colour of the words.
---@field accent? corbel.Color The colour of the speaker's name, the arrows and the selected answer.
---@field colors? table<string, corbel.Color> More colours for markup such as `{gold:key}`, by name.
---@field position? "top"|"bottom" Where on the screen the box is; "top" by default.
---@field width? integer The box's width; 360 by default.
---@field speed? number How many letters are typed in a second; 45 by default.
---@field portrait_size? integer The side of the portrait's square; 48 by default.
---@field ornate? boolean If false, the box is a plain rectangle. True by default.
---@field draw_panel? fun(box: corbel.Rect) Draws the box, and the tab behind the speaker's name, in place of the kit's. It is given each rectangle in HUD pixels.

---@class corbel.GameDef
---@field dialogue? corbel.DialogueStyle How the dialogue box looks. Edition 0.2.

---What a cutscene's function is given. A method that takes time returns when it has finished. A
---scene's seconds ignore the time scale.
---@class corbel.Scene
local Scene = {}

---Waits for some seconds, and always for at least one tick.
---@param seconds number
function Scene:wait(seconds) end

---Eases the camera's centre to a point of the room, or to an entity, over `seconds` (1 by default).
---It stops as near as the room's edges allow.
---@param x number
---@param y number
---@param seconds? number
---@overload fun(self: corbel.Scene, actor: corbel.Entity|string, seconds?: number)
function Scene:pan(x, y, seconds) end

---Eases the camera's centre to the start of a rail and along it, over `seconds` (1 by default).
---`rail` is a list of points, or the name of a room's camera that has a rail.
---@param rail (corbel.Point|number[])[]|string
---@param seconds? number
function Scene:rail(rail, seconds) end

---Eases the camera's roll to an angle in radians clockwise, over `seconds` (1 by default).
---@param angle number
---@param seconds? number
function Scene:roll(angle, seconds) end

---Eases the camera's zoom over `seconds` (1 by default). A zoom of 2 shows half the width and
---height.
---@param zoom number
---@param seconds? number
function Scene:zoom(zoom, seconds) end

---Walks an actor to `x`, as far as walls allow, and plays its `move` clip. `actor` is an entity or
---its name, and `speed` is in px/s (80 by default).
---@param actor corbel.Entity|string
---@param x number
---@param speed? number
function Scene:walk(actor, x, speed) end

---Plays a clip on an actor, which is an entity or its name. It waits for `seconds`, or by default
---until the clip has played once.
---@param actor corbel.Entity|string
---@param clip string
---@param seconds? number
function Scene:animate(actor, clip, seconds) end

---Shows a line in the dialogue box, and waits until the user presses `interact`, `jump` or
---`attack`.
---@param text string
---@param options? corbel.SayOptions
function Scene:say(text, options) end

---Asks a question, and returns the index of the answer chosen, from 1. The user selects with up
---and down, and confirms with `interact` or `jump`. Skipping stops at the question.
---@param text string
---@param answers string[]
---@param options? corbel.SayOptions
---@return integer index
function Scene:choose(text, answers, options) end

---Sets whether the user may skip the scene from here on. False also stops a skip that is under
---way.
---@param allowed boolean
function Scene:skippable(allowed) end

---Starts a camera shake, and does not wait for it. `shake` is a preset's name ("rumble" by default)
---or a table, and `changes` replaces some of its fields.
---@param shake? string|corbel.Shake
---@param changes? corbel.Shake
function Scene:shake(shake, changes) end

---Fades the picture over `seconds` (0.5 by default). `darkness` is "out" for black, "in" for clear,
---or a number from 0 (clear) to 1 (black).
---@param darkness "out"|"in"|number
---@param seconds? number
function Scene:fade(darkness, seconds) end

---Shows or hides the letterbox bars. A scene starts with them shown.
---@param shown boolean
function Scene:bars(shown) end

---Runs several functions side by side, and waits until they have all finished.
---@param ... fun()
function Scene:together(...) end

---A room's `cutscenes`: functions, by name. Each is given the room as `self`, and then a
---`corbel.Scene`.
---@class corbel.Cutscenes: corbel.Room

---@class corbel.Room
local Room = {}

-- Not an optional field, or a scene's `self` would be taken for one that may be nil.
---@type corbel.Cutscenes
Room.cutscenes = {}

---Plays the room's cutscene of that name, and passes it any further values. If another scene is
---playing, this one waits its turn. If this one is already playing or waiting, the call does
---nothing.
---@param name string
---@param ... any
function Room:play(name, ...) end

---Returns the name of the cutscene that is playing, or nil.
---@return string?
function Room:playing() end

---Runs the rest of the cutscene that is playing at once, as when the user skips it.
function Room:skip() end

---@class corbel.Game
local Game = {}

---Returns the name of the cutscene that is playing, or nil.
---@return string?
function Game:playing() end

---Runs the rest of the cutscene that is playing at once, as when the user skips it.
function Game:skip() end
