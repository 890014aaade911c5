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

---@class corbel.GameDef
---@field actions? table<string, string|string[]> New actions, or new controls for built-in ones.
