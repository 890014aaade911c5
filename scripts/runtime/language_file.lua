-- Reads lang/CODE.json. Groups within groups become keys with dots, and a key that starts with "@"
-- describes the language itself.
local native = require "native"
local plurals = require "runtime.plurals"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local tables = require "runtime.tables"

local language_file = {}

local FORMS = tables.set_of(table.concat(plurals.FORMS, " "))
local ABOUT = { ["@name"] = "string", ["@font"] = "string|table", ["@plural"] = "string" }

---@alias runtime.Template string|table<string, string> a text, or its plural forms

---@class runtime.Language
---@field code string
---@field file string
---@field name string
---@field font? string|corbel.Font
---@field rule? runtime.PluralRule
---@field texts table<string, runtime.Template>

---@return string[] codes in order
function language_file.codes()
  local codes = {}
  for _, file in ipairs(native.list("lang")) do
    codes[#codes + 1] = file:match("^(%a[%w_-]*)%.json$")
  end
  return codes
end

---@param group table
---@return boolean
local function is_plural(group)
  for key in pairs(group) do
    if not FORMS[key] then
      return false
    end
  end
  return next(group) ~= nil
end

---@param group table
---@param prefix string
---@param visit fun(key: string, value: any)
local function flatten(group, prefix, visit)
  for key, value in pairs(group) do
    key = prefix .. key
    if type(value) == "table" and not is_plural(value) and not key:find("^@") then
      flatten(value, key .. ".", visit)
    else
      visit(key, value)
    end
  end
end

---@param lines any a line, or a table of them
---@return integer
local function first_line(lines)
  if type(lines) ~= "table" then
    return lines or 1
  end
  local first
  for _, each in pairs(lines) do
    first = math.min(first or math.maxinteger, first_line(each))
  end
  return first or 1
end

---@param file string
---@return fun(key?: string): runtime.Place
function language_file.places(file)
  local lines
  return function(key)
    if not lines then
      lines = {}
      local all = native.data_lines(file)
      flatten(type(all) == "table" and all or {}, "", function(each, line)
        lines[each] = line
      end)
    end
    return problems.fixed_place(("%s:%d"):format(native.chunk_path(file), first_line(lines[key])))
  end
end

---@param key string
---@param value any
---@return string? complaint
local function complaint_about(key, value)
  if key:find("^@") then
    if not ABOUT[key] then
      return problems.unknown("key", key, ABOUT)
    elseif key == "@plural" and type(value) == "string" and not plurals.rule_of(value) then
      return ("there are no plural rules for '%s'"):format(value)
    end
    return schema.complaint(value, ABOUT[key], key)
  end
  for _, form in pairs(type(value) == "table" and value or { value }) do
    if type(form) ~= "string" then
      return ("'%s' must be a text in quotes, not a %s"):format(key, type(form))
    end
  end
end

---@param code string
---@return runtime.Language
function language_file.read(code)
  local file = "lang/" .. code .. ".json"
  local data, place = native.data_json(file), language_file.places(file)
  if type(data) ~= "table" or data[1] ~= nil then
    place():report('a language is one object, as in { "hello": "Hello, {name}!" }')
    data = {}
  end
  local texts, about = {}, {}
  flatten(data, "", function(key, value)
    local complaint = texts[key] and ("'%s' is given twice"):format(key)
      or complaint_about(key, value)
    if complaint then
      place(key):report(complaint)
    elseif ABOUT[key] then
      about[key] = value
    else
      texts[key] = value
    end
  end)
  return {
    code = code,
    file = file,
    name = about["@name"] or code,
    font = about["@font"],
    rule = plurals.rule_of(about["@plural"] or code),
    texts = texts,
  }
end

return language_file
