-- corbel.text: the game's words in the player's language. The language is a setting that affects
-- play, since the length of a line decides how long a scene takes.
local editions = require "runtime.editions"
local language_file = require "runtime.language_file"
local markup = require "runtime.markup"
local native = require "native"
local plurals = require "runtime.plurals"
local problems = require "runtime.problems"
local public = require "runtime.public"
local schema = require "runtime.schema"
local settings = require "runtime.settings"
local tables = require "runtime.tables"

---@class runtime.Text: runtime.System
local text = { game_keys = { language = "string" } }

local ENGLISH = assert(plurals.rule_of("en"))
local NO_VALUES = {}

---@type table<string, runtime.Template> the kit's own words, in English
text.built_in = {}
---@type string[] the game's languages
text.codes = {}
---The language that the others fall back on.
text.default = "en"

---@type table<string, runtime.Language|false> by code, those read since the last load
local languages = {}
---@type table? game.lua's table, once it has been loaded
local game_def
local has_setting = false
---@type table<string, boolean>
local warned = {}

---For the kit: call it at a module's top level. A game's language files may replace each text.
---@param templates table<string, runtime.Template> by keys that start with "kit."
function text.define(templates)
  tables.assign(text.built_in, templates)
end

---@param code string
---@return runtime.Language|false language false if the game does not have it
function text.language(code)
  if languages[code] == nil then
    local known = false
    for _, each in ipairs(game_def and text.codes or language_file.codes()) do
      known = known or each == code
    end
    languages[code] = known and language_file.read(code)
  end
  return languages[code]
end

---@return string code
function text.current()
  return has_setting and settings.get("language") or text.default
end

---The language that a regional one builds on, as "pt-BR" does on "pt".
---@param code string
---@return runtime.Language|false
function text.parent_of(code)
  return text.language(code:match("^(%a+)[-_]") or "")
end

---@param language runtime.Language|false
---@param key string
---@return runtime.Language|false language if it has the key
local function holding(language, key)
  return language and language.texts[key] ~= nil and language
end

---Whether a language that lacks the key takes the default language's text. The kit's own words
---stay English instead.
---@param key string
---@return boolean
function text.default_lends(key)
  return not key:find("^kit%.") or text.default:match("^%a+") == "en"
end

---@param key string
---@return runtime.Template?
---@return runtime.PluralRule
local function find(key)
  local code = text.current()
  local language = holding(text.language(code), key) or holding(text.parent_of(code), key)
  if not language and text.default_lends(key) then
    language = holding(text.language(text.default), key)
      or holding(text.parent_of(text.default), key)
  end
  if language then
    return language.texts[key], language.rule or ENGLISH
  end
  return text.built_in[key], ENGLISH
end

---A mistake in a text should not stop a game, so it shows on the screen and is reported once.
---@param message string
local function warn(message)
  if not warned[message] then
    warned[message] = true
    native.warn(("%s: warning: %s"):format(native.chunk_path("lang"), message))
  end
end

---@param key string
---@param values? table<string, any>
---@return string
function text.get(key, values)
  schema.expect(key, "string", "the key")
  values = schema.expect(values, "table|nil", "the values") or NO_VALUES
  local template, rule = find(key)
  if not template then
    warn(("no text has the key '%s'"):format(key))
    return key
  elseif type(template) == "table" then
    local count = schema.expect(values.count, "number", ("the count for '%s'"):format(key))
    template = template[plurals.form(rule, count)] or template.other or select(2, next(template))
  end
  return markup.fill(template --[[@as string]], function(name)
    local value = values[name]
    if value == nil then
      value = values[tonumber(name) or name]
    end
    if value == nil then
      warn(("the text '%s' was given no value for {%s}"):format(key, name))
    end
    return value
  end)
end

---@param key string
---@return boolean
function text.has(key)
  return find(key) ~= nil
end

---@param template string
---@param values? table<string, any>
---@return string
local function format(template, values)
  schema.expect(template, "string", "the text")
  values = schema.expect(values, "table|nil", "the values") or NO_VALUES
  return markup.fill(template, function(name)
    return values[name]
  end)
end

---@return { code: string, name: string }[]
function text.list()
  local list = {}
  for index, code in ipairs(text.codes) do
    list[index] = { code = code, name = assert(text.language(code)).name }
  end
  return list
end

---@param code string
---@return string|corbel.Font|nil
function text.font_of(code)
  -- In edition 0.1 the folder may hold anything, so only corbel.text reads it.
  local read = editions.has("game_key", "language")
  local language, parent = read and text.language(code), read and text.parent_of(code)
  return language and language.font or parent and parent.font or game_def and game_def.font
end

---@return boolean own whether the font in use comes before the built-in one
function text.has_own_font()
  local font = text.font_of(text.current())
  if type(font) == "string" then
    return assert(game_def).fonts[font].prefer ~= false
  end
  return font ~= nil and font.prefer == true
end

---@param name string
function text.setting_changed(name)
  if name == "language" then
    native.font_set_default(text.font_of(text.current()))
  end
end

---Reads the file now, so that a fault shows at once, and not when a player picks the language.
---@param code string
local function load_now(code)
  local read, language = pcall(text.language, code)
  if not read then
    languages[code] = false
    problems.report(language --[[@as string]])
  elseif language and language.font then
    local loaded, message = pcall(native.font_set_default, language.font)
    if not loaded then
      language.font = nil
      language_file.places(language.file)("@font"):report(problems.cause(message))
    end
  end
end

---@param def table
---@param place runtime.Place
function text.configure(def, place)
  game_def, languages, warned, has_setting = def, {}, {}, false
  text.codes = language_file.codes()
  local known = tables.set_of(table.concat(text.codes, " "))
  text.default = known[def.language] and def.language or known.en and "en" or text.codes[1] or "en"
  if def.language and not known[def.language] then
    local file = "lang/" .. def.language .. ".json"
    native.source_text(file) -- so that it is watched for
    local suggestion = problems.suggestion(def.language, known)
    place:at("language"):report(("there is no file %s%s"):format(file, suggestion))
  end
  if not text.codes[1] then
    return
  end
  local setting = { default = text.default, choices = text.codes, affects_play = true }
  local complaint = settings.declare("language", setting)
  has_setting = not complaint
  if complaint then
    place:at("settings"):report(complaint .. "; the files in lang/ declare the setting 'language'")
  end
  if editions.has("game_key", "language") then
    for _, code in ipairs(text.codes) do
      load_now(code)
    end
    -- A fault in the game's own font has been reported already.
    pcall(text.setting_changed, "language")
  end
end

public.add("corbel", { text = text.get, format = format, languages = text.list })
public.add("corbel.data", { json = native.data_json, text = native.data_text })

return text
