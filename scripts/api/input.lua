---@meta

---Named actions, and the keys, buttons and sticks that hold them.
corbel.input = {}

---Whether the action is held in this tick.
---@param action string
---@return boolean
function corbel.input.held(action) end

---Whether the action is held in this tick and was not in the last.
---@param action string
---@return boolean
function corbel.input.pressed(action) end

---Whether the action was held in the last tick and is not in this one.
---@param action string
---@return boolean
function corbel.input.released(action) end

---Spends this press: nothing later in the tick, and no buffer, sees it. The action stays held.
---@param action string
function corbel.input.consume(action) end

---Gives -1, 0 or 1 from two opposite actions.
---@param negative string
---@param positive string
---@return -1|0|1
function corbel.input.axis(negative, positive) end

---How far the action is pushed, from 0 to 1; a key or a button gives only those two.
---@param action string
---@return number
function corbel.input.value(action) end

---Where the mouse is, in whole HUD pixels; 0, 0 until it has moved.
---@return integer x
---@return integer y
function corbel.input.pointer() end

---The notches that the wheel turned in this tick; away from the player is positive.
---@return integer
function corbel.input.wheel() end

---Shakes the gamepad in use, in place of any earlier rumble.
---@param strength number From 0 to 1; 0 stops it.
---@param seconds? number 0.2 by default.
function corbel.input.rumble(strength, seconds) end

---Gives the action the next control that the player presses; until then no action is held.
---@param action string
function corbel.input.rebind(action) end

---Undoes all of the player's rebinding.
function corbel.input.reset_controls() end

---In `draw`: the action that is waiting for a press, or nil.
---@return string?
function corbel.input.rebinding() end

---In `draw`: the action's controls, such as "key:Space", with those on the device in use first.
---@param action string
---@return string[]
function corbel.input.controls(action) end

---In `draw`: what the player's keyboard or gamepad calls a control, or an action's first control.
---@param name string An action, or a control such as "key:W".
---@return string label
---@return string? control
function corbel.input.label(name) end

---In `draw`: the device that the player used last, and the make of the last gamepad.
---@return "keyboard"|"pad" device
---@return "xbox"|"playstation"|"nintendo" make
function corbel.input.device() end

---@class corbel.GameDef
---@field actions? table<string, string|string[]> New actions, or new controls for built-in ones.
