---@meta

---The user's input, as named actions. An action is held by a control: a key, a button or a
---stick's direction.
corbel.input = {}

---Returns whether the action is held in this tick.
---@param action string
---@return boolean
function corbel.input.held(action) end

---Returns whether the action is held in this tick and was not held in the last.
---@param action string
---@return boolean
function corbel.input.pressed(action) end

---Returns whether the action was held in the last tick and is not held in this one.
---@param action string
---@return boolean
function corbel.input.released(action) end

---Spends this tick's press of the action, so that `pressed` is false for the rest of the tick and
---the player's input buffers forget it. The action stays held.
---@param action string
function corbel.input.consume(action) end

---Returns -1 if only the action `negative` is held, 1 if only `positive` is held, and otherwise 0.
---@param negative string
---@param positive string
---@return -1|0|1
function corbel.input.axis(negative, positive) end

---Returns how far the action's stick or trigger is pushed, from 0 to 1. A key or a button gives 0
---or 1.
---@param action string
---@return number
function corbel.input.value(action) end

---Returns the mouse's x and y in whole HUD pixels. They are 0, 0 until it has moved.
---On an uncropped HUD they are measured from the corner of the resolution, which is centred in it.
---@return integer x
---@return integer y
function corbel.input.pointer() end

---Returns how many notches the mouse wheel turned in this tick. Away from the user is positive.
---@return integer
function corbel.input.wheel() end

---Shakes the gamepad in use for `seconds` (0.2 by default), in place of any earlier rumble.
---`strength` is from 0, which stops it, to 1.
---@param strength number
---@param seconds? number
function corbel.input.rumble(strength, seconds) end

---Binds the action to the next control that the user presses. Until that press, no action is
---held.
---@param action string
function corbel.input.rebind(action) end

---Gives every action its default controls again.
function corbel.input.reset_controls() end

---Returns the action for which `rebind` is waiting for a press, or nil. Only `draw` may call it.
---@return string?
function corbel.input.rebinding() end

---Returns the action's controls, such as "key:Space", with those on the device in use first. Only
---`draw` may call it.
---@param action string
---@return string[]
function corbel.input.controls(action) end

---Returns what the user's own keyboard or gamepad calls a control, such as "Z" for "key:W" on a
---French keyboard. An action's name stands for its first control on the device in use. Only `draw`
---may call it.
---@param name string
---@return string
function corbel.input.label(name) end

---Returns the kind of device that the user used last, and the make of the last gamepad used. Only
---`draw` may call it.
---@return "keyboard"|"pad" device
---@return "xbox"|"playstation"|"nintendo" make
function corbel.input.device() end

---@class corbel.GameDef
---@field actions? table<string, string|string[]> Controls such as "key:Q", by action. An entry adds an action, or replaces the controls of a built-in one.
