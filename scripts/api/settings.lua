---@meta

---The user's settings, which are kept between runs. `update` may change them, and `draw` may read
---them.
corbel.settings = {}

---The name of one of the engine's settings, or of one that game.lua declares.
---@alias corbel.Setting "volume"|"music_volume"|"sound_volume"|"shake"|"flashes"|"rumble"|"fullscreen"|"smooth_scrolling"|"language"|string

---The description of a setting: a switch, a number in a range, or one of a list of choices.
---@class corbel.SettingDef
---@field default? boolean|number|string Its value until the user changes it. With `choices`, it may be left out and is then the first choice.
---@field min? number The least that a number can be; 0 by default.
---@field max? number The most that a number can be; 1 by default.
---@field step? number How far a menu moves a number at a time; a tenth of its range by default.
---@field choices? (string|number)[] The values that it can have.
---@field label? string What a menu calls it.
---@field affects_play? boolean If true, `update` may read the setting too, and recordings hold its value.

---Returns a setting's value. Only `draw` may call it, unless the setting has `affects_play`.
---@param name corbel.Setting
---@return any
function corbel.settings.get(name) end

---Gives a setting a new value, and stores it for later runs.
---@param name corbel.Setting
---@param value number|boolean|string
function corbel.settings.set(name, value) end

---Changes a setting without reading it. A number has `step` added, within its range. A list goes to
---the next choice if `step` is positive, and to the previous if it is negative. A switch is
---flipped.
---@param name corbel.Setting
---@param step number
function corbel.settings.adjust(name, step) end

---Returns a setting's description, with its defaults filled in.
---@param name corbel.Setting
---@return corbel.SettingDef
function corbel.settings.describe(name) end

---Returns the name of every setting, in alphabetical order.
---@return string[]
function corbel.settings.names() end

---@class corbel.GameDef
---@field settings? table<string, corbel.SettingDef> The game's own settings, by name. Edition 0.2.
