-- corbel.settings: the engine's settings, and those that the game and the kit declare.
--
-- A setting that affects play is simulation state. It starts from the value that the player had
-- when the run began, which a recording holds, and only a tick changes it. Any other setting is
-- kept outside the simulation, and only `draw` may read it.
local editions = require "runtime.editions"
local native = require "native"
local problems = require "runtime.problems"
local public = require "runtime.public"
local schema = require "runtime.schema"
local state = require "runtime.state"
local systems = require "runtime.systems"
local tables = require "runtime.tables"

---@class runtime.Settings: runtime.System
local settings = { game_keys = { settings = "table" } }

local KEYS = {
  default = "boolean|number|string",
  min = "number",
  max = "number",
  step = "positive",
  choices = "table",
  label = "string",
  affects_play = "boolean",
}
local LONGEST_NAME, LONGEST_CHOICE = 31, 63
-- A number is kept to millionths, so that ten steps of 0.1 reach the end exactly.
local GRAIN, LARGEST = 1e6, 1e9

---@type table<string, corbel.SettingDef>
local declared = {}
---@type table<string, corbel.SettingDef>
local built_in = {}

---@type table<string, any> what ticks have given to the settings that affect play
settings.changed = {}

---@param def corbel.SettingDef
---@param value any
---@return integer? index
local function find_choice(def, value)
  for index, choice in ipairs(def.choices) do
    if choice == value then
      return index
    end
  end
end

---@param def corbel.SettingDef
---@param value any
---@param what string
---@return string? complaint
local function complaint_about(def, value, what)
  if def.choices then
    if not find_choice(def, value) then
      local message = "%s must be one of %s, not %s"
      return message:format(what, table.concat(def.choices, ", "), tostring(value))
    end
  elseif type(def.default) == "boolean" then
    return type(value) ~= "boolean" and what .. " must be true or false" or nil
  elseif type(value) ~= "number" or not (value >= def.min and value <= def.max) then
    local message = "%s must be a number from %s to %s, not %s"
    return message:format(what, def.min, def.max, tostring(value))
  end
end

---@param def corbel.SettingDef
---@return string? complaint
local function complete(def)
  if def.choices then
    def.choices = table.move(def.choices, 1, #def.choices, 1, {})
    for _, choice in ipairs(def.choices) do
      local is_text = type(choice) == "string" and #choice <= LONGEST_CHOICE and utf8.len(choice)
      if not is_text and schema.complaint(choice, "number", "") then
        return ("a choice is a number, or a text of up to %d bytes"):format(LONGEST_CHOICE)
      end
    end
    if #def.choices == 0 then
      return "choices must list at least one value"
    end
    def.default = def.default == nil and def.choices[1] or def.default
  elseif type(def.default) == "number" then
    def.min, def.max = def.min or 0, def.max or 1
    if def.min >= def.max or def.min < -LARGEST or def.max > LARGEST then
      return "min must be less than max, and both within a billion of 0"
    end
    def.step = def.step or (def.max - def.min) / 10
  elseif type(def.default) ~= "boolean" then
    return "a setting needs `choices`, or a `default` that is a number or a boolean"
  end
  def.affects_play = def.affects_play == true
  return complaint_about(def, def.default, "the default")
end

local function read_built_in()
  for name, default in pairs(native.engine_settings()) do
    built_in[name] = { default = default }
    complete(built_in[name])
  end
end

read_built_in()
editions.on_select(read_built_in)

---For the kit: call it from a `configure` hook, since each load of the game starts with none.
---@param name string
---@param given corbel.SettingDef
---@return string? complaint if there is one, the setting is not declared
function settings.declare(name, given)
  if built_in[name] or declared[name] then
    return ("there is a setting named '%s' already"):format(name)
  end
  if not name:find("^[%a_][%w_]*$") or #name > LONGEST_NAME then
    return ("a setting's name is up to %d letters, digits or underscores"):format(LONGEST_NAME)
  end
  local def = tables.merge(given)
  local complaint = complete(def)
  declared[name] = not complaint and def or nil
  return complaint
end

---@param def table
---@param place runtime.Place
function settings.configure(def, place)
  declared = {}
  place = place:at("settings")
  for name, given in pairs(def.settings or {}) do
    if type(name) ~= "string" then
      place:report("list settings by name, as in { hints = { default = true } }")
    elseif schema.check(place:at(name), given, "table", "a setting") then
      local fields = schema.check_table(place:at(name), given, KEYS, "setting key")
      local complaint = settings.declare(name, fields)
      if complaint then
        place:at(name):report(complaint)
      end
    end
  end
end

---@return string[]
function settings.names()
  local names = {}
  for name in pairs(tables.merge(built_in, declared)) do
    names[#names + 1] = name
  end
  table.sort(names)
  return names
end

---@param name string
---@return corbel.SettingDef
local function find(name)
  return declared[name]
    or built_in[name]
    or error(problems.unknown("setting", name, settings.names()))
end

---A stored value that the setting can no longer have, since the game has changed, is passed over.
---@param name string
---@param def corbel.SettingDef
---@return any
local function value_of(name, def)
  local value
  if not def.affects_play then
    value = native.latest_setting(name)
  elseif settings.changed[name] == nil then
    value = native.starting_setting(name)
  else
    value = settings.changed[name]
  end
  if value == nil or complaint_about(def, value, name) then
    return def.default
  end
  return value
end

---@param name string
---@return any
function settings.get(name)
  local def = find(name)
  if not def.affects_play then
    native.reading_settings()
  end
  return value_of(name, def)
end

---@param name string
---@param value any
function settings.set(name, value)
  local def = find(name)
  local complaint = complaint_about(def, value, name)
  if complaint then
    error(complaint)
  end
  if type(value) == "number" and not def.choices then
    value = math.max(def.min, math.min(def.max, math.floor(value * GRAIN + 0.5) / GRAIN))
    value = math.tointeger(value) or value
  end
  native.change_setting(name, value)
  if def.affects_play then
    settings.changed[name] = value
    systems.run("setting_changed", name)
  end
end

---@param name string
---@param step number
function settings.adjust(name, step)
  local def = find(name)
  schema.expect(step, "number", "the step")
  local value = value_of(name, def)
  if def.choices then
    local move = step > 0 and 1 or step < 0 and -1 or 0
    settings.set(name, def.choices[(find_choice(def, value) + move - 1) % #def.choices + 1])
  elseif type(value) == "boolean" then
    settings.set(name, not value)
  else
    settings.set(name, math.max(def.min, math.min(def.max, value + step)))
  end
end

---@param name string
---@return corbel.SettingDef
function settings.describe(name)
  return state.copy(find(name))
end

public.add("corbel.settings", {
  get = settings.get,
  set = settings.set,
  adjust = settings.adjust,
  describe = settings.describe,
  names = settings.names,
})

return settings
