---@meta

---The player's choices, kept between runs; `update` may change them, and only `draw` may read them.
corbel.settings = {}

---The name of a setting.
---@alias corbel.Setting "volume"|"music_volume"|"sound_volume"|"shake"|"fullscreen"

---In `draw`: a number from 0 to 1, or for "fullscreen" a boolean.
---@param name corbel.Setting
---@return any
function corbel.settings.get(name) end

---Sets it to a number from 0 to 1, or "fullscreen" to a boolean.
---@param name corbel.Setting
---@param value number|boolean
function corbel.settings.set(name, value) end

---Adds `step` and keeps the result from 0 to 1; any step switches "fullscreen" over.
---@param name corbel.Setting
---@param step number
function corbel.settings.adjust(name, step) end
