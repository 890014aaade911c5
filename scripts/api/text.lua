---@meta
-- Languages and data files

---Returns the text with this key from `lang/CODE.json`, in the user's language, with each
---`{name}` filled in from `values`. `values.count` also picks the plural form. For an unknown key
---it warns, and returns the key.
---@param key string
---@param values? table<string, any>
---@return string
function corbel.text(key, values) end

---Returns a text with its values and colours filled in, as `corbel.text` does for a text from a
---language file. An example is "Take the {gold:key}, {name}."
---@param text string
---@param values? table<string, any>
---@return string
function corbel.format(text, values) end

---Returns a list of the game's languages, in order of code. Each `name` is the `@name` in that
---language's file.
---@return { code: string, name: string }[]
function corbel.languages() end

---@class corbel.GameDef
---@field language? string The code of the language to start in, and to use for any text that another language lacks. Edition 0.2.

---Reads data files from the game's folder. An edit to one takes effect in the running game.
corbel.data = {}

---Reads a JSON file, and returns its value in new tables. A JSON null becomes nil.
---@param path string
---@return any
function corbel.data.json(path) end

---Returns the contents of a UTF-8 file, with each line ending changed to "\n".
---@param path string
---@return string
function corbel.data.text(path) end
