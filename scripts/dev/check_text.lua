-- For `corbel check`: what each language lacks, in keys, plural forms, values and characters.
local editions = require "runtime.editions"
local game = require "runtime.game"
local language_file = require "runtime.language_file"
local markup = require "runtime.markup"
local native = require "native"
local plurals = require "runtime.plurals"
local problems = require "runtime.problems"
local systems = require "runtime.systems"
local tables = require "runtime.tables"
local text = require "runtime.text"

local check_text = {}

-- Every form that a language has for everyday counts turns up by this one.
local HIGHEST_COUNT = 111

---@param code string
---@return table<string, runtime.Template> texts its own, and those of the language it builds on
local function texts_of(code)
  local language, parent = text.language(code), text.parent_of(code)
  return tables.merge(parent and parent.texts or {}, language and language.texts or {})
end

---@param template runtime.Template
---@return string words every form of it, without the values
---@return table<string, boolean> names of the values that it takes
local function read(template)
  local words, names = "", type(template) == "table" and { count = true } or {}
  for _, form in pairs(type(template) == "table" and template or { template }) do
    words = words
      .. markup.fill(form --[[@as string]], function(name)
        names[name] = true
        return ""
      end)
  end
  return words, names
end

---@param language runtime.Language
---@param forms table<string, string>
---@return string? complaint
local function missing_form(language, forms)
  if not language.rule then
    return 'has plural forms, so the file needs "@plural": a language that counts the same way'
  end
  for count = 0, HIGHEST_COUNT do
    local form = plurals.form(language.rule, count)
    if not forms[form] then
      return ("lacks the plural form '%s', for a count such as %d"):format(form, count)
    end
  end
end

---@param language runtime.Language
---@param template runtime.Template
---@param original? runtime.Template
---@param report fun(complaint?: string)
local function check_template(language, template, original, report)
  local words, names = read(template)
  local missing = native.font_missing(markup.plain(words))
  if missing[1] then
    report("has characters that the font lacks: " .. table.concat(missing, " "))
  end
  report(systems.ask("check_words", words))
  if type(template) == "table" then
    report(missing_form(language, template))
  end
  if original then
    local _, given = read(original)
    for name in pairs(names) do
      if not given[name] then
        local message = "takes {%s}, which the original does not%s"
        report(message:format(name, problems.suggestion(name, given)))
      end
    end
  end
end

---Only a game that shows one of the kit's screens, or translates some of its words, is warned.
---@param language runtime.Language
---@param texts table<string, runtime.Template>
local function warn_of_kit_keys(language, texts)
  local def = game.def
  local keys, wanted = {}, def.pause_menu or def.title_screen or def.map_screen
  for key in pairs(text.built_in) do
    if texts[key] then
      wanted = true
    else
      keys[#keys + 1] = key
    end
  end
  if wanted and keys[1] and language.code:match("^%a+") ~= "en" then
    local message = "%s: warning: these words of the kit are not translated: %s"
    native.warn(message:format(native.chunk_path(language.file), table.concat(keys, ", ")))
  end
end

---@param code string
function check_text.language(code)
  local language = editions.has("game_key", "language") and text.language(code)
  if not language then
    return
  end
  local place, originals = language_file.places(language.file), texts_of(text.default)
  local texts = texts_of(code)
  for key in pairs(originals) do
    if not texts[key] and text.default_lends(key) then
      place():report(("the key '%s' is missing; lang/%s.json has it"):format(key, text.default))
    end
  end
  pcall(native.font_set_default, text.font_of(code))
  for key, template in pairs(language.texts) do
    local function report(complaint)
      if complaint then
        place(key):report(("'%s' %s"):format(key, complaint))
      end
    end
    local original = text.built_in[key] or originals[key]
    if not original and not key:find("^kit%.") and text.language(text.default) then
      report(
        ("is missing from lang/%s.json%s"):format(text.default, problems.suggestion(key, originals))
      )
    end
    check_template(language, template, original, report)
  end
  pcall(text.setting_changed, "language")
  warn_of_kit_keys(language, texts)
end

---For a key that a script writes out.
---@param key string
---@return string? complaint
function check_text.key(key)
  -- A file that did not load has been reported already.
  if text.has(key) or text.codes[1] and not text.language(text.default) then
    return nil
  end
  local message = "lang/%s.json has no key '%s'%s"
  return message:format(text.default, key, problems.suggestion(key, texts_of(text.default)))
end

return check_text
