---@meta

---The player's choices, kept between runs; `update` may change them, and `draw` may read them.
corbel.settings = {}

---The name of one of the engine's settings, or of one that game.lua declares.
---@alias corbel.Setting "volume"|"music_volume"|"sound_volume"|"shake"|"flashes"|"rumble"|"fullscreen"|"smooth_scrolling"|string

---What a setting can be: a switch, a number in a range, or one of a list.
---@class corbel.SettingDef
---@field default? boolean|number|string With `choices`, the first of them if not given.
---@field min? number The least that a number can be; 0 by default.
---@field max? number The most that it can be; 1 by default.
---@field step? number How far a menu moves a number at a time; a tenth of its range by default.
---@field choices? (string|number)[] The values that it can have.
---@field label? string What a menu calls it.
---@field affects_play? boolean `update` may read it too, and recordings hold it.

---Gives its value; only in `draw`, unless the setting affects play.
---@param name corbel.Setting
---@return any
function corbel.settings.get(name) end

---Gives it a new value, and stores that.
---@param name corbel.Setting
---@param value number|boolean|string
function corbel.settings.set(name, value) end

---Adds `step` to a number, within its range; goes to the next or last choice; or turns a switch.
---@param name corbel.Setting
---@param step number
function corbel.settings.adjust(name, step) end

---Gives what the setting can be, with the defaults filled in.
---@param name corbel.Setting
---@return corbel.SettingDef
function corbel.settings.describe(name) end

---Gives the name of every setting, in alphabetical order.
---@return string[]
function corbel.settings.names() end

---@class corbel.GameDef
---@field settings? table<string, corbel.SettingDef> The game's own settings.
