---@meta
-- Languages and data files

---A text from `lang/CODE.json` in the player's language, with each `{name}` filled in.
---@param key string
---@param values? table<string, any> `count` also picks the plural form
---@return string
function corbel.text(key, values) end

---Fills in the values and colours of a text that is written in a script, as `corbel.text` does.
---@param text string such as "Take the {gold:key}, {name}."
---@param values? table<string, any>
---@return string
function corbel.format(text, values) end

---The game's languages, in order of code, each with the `@name` that its file gives.
---@return { code: string, name: string }[]
function corbel.languages() end

---@class corbel.GameDef
---@field language? string The code of the language to start in, and to fall back on. Edition 0.2.

---Files in the game's folder.
corbel.data = {}

---Reads a JSON file into new tables; null is nil.
---@param path string
---@return any
function corbel.data.json(path) end

---Reads a UTF-8 file, with each line ending as "\n".
---@param path string
---@return string
function corbel.data.text(path) end
