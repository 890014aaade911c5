-- A kind's `field_types`: what its entities' fields must hold when they are spawned.
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local tables = require "runtime.tables"

local field_types = {}

---@alias runtime.FieldType string|string[] types joined by "|", or the words that it may be

local PLAIN = tables.set_of "number positive nonnegative count point string boolean table nil"

---Types of text that name something. Each function says what is wrong with a name.
---@type table<string, fun(name: string): string?>
field_types.named = {}

---@param wanted any
---@return string? complaint
local function type_complaint(wanted)
  if type(wanted) == "table" and type(wanted[1]) == "string" then
    return nil
  elseif type(wanted) ~= "string" or not wanted:find("[^|]") then
    return 'a field\'s type must be a name such as "number|nil", or a list of words'
  end
  for name in wanted:gmatch("[^|]+") do
    if not PLAIN[name] and not field_types.named[name] then
      return problems.unknown("field type", name, tables.merge(PLAIN, field_types.named))
    end
  end
end

---@param given table
---@param place runtime.Place
---@return table<string, runtime.FieldType> usable
function field_types.read(given, place)
  local usable = {}
  for key, wanted in pairs(given) do
    local complaint = type_complaint(wanted)
    if complaint then
      place:at(key):report(complaint)
    else
      usable[key] = wanted
    end
  end
  return usable
end

---@param kind runtime.Kind
---@param key string one of its `types`
---@param value any
---@return string? complaint
function field_types.complaint(kind, key, value)
  local wanted, what = kind.types[key], ("a %s's %s"):format(kind.name, key)
  if type(wanted) == "table" then
    for _, word in ipairs(wanted) do
      if value == word then
        return nil
      end
    end
    return ("%s: %s"):format(what, problems.unknown("value", value, wanted))
  end
  local check_name
  local plain = wanted:gsub("[^|]+", function(name)
    check_name = field_types.named[name] or check_name
    return field_types.named[name] and "string"
  end)
  if check_name and type(value) == "string" then
    return check_name(value)
  end
  return schema.complaint(value, plain, what)
end

return field_types
