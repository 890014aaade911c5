-- Checks the values that scripts hand to the runtime and the kit.
local problems = require "runtime.problems"

local schema = {}

---A type's name ("string", "table", ...), one of the names below, or several joined by "|".
---@alias runtime.Type string

---@param value any
---@return boolean
local function finite(value)
  return type(value) == "number" and value - value == 0
end

---@type table<string, { text: string, test: fun(value: any): boolean }>
local NARROW = {
  number = { text = "a finite number", test = finite },
  positive = {
    text = "a number above 0",
    test = function(value)
      return finite(value) and value > 0
    end,
  },
  nonnegative = {
    text = "a number of 0 or more",
    test = function(value)
      return finite(value) and value >= 0
    end,
  },
  count = {
    text = "a whole number of 0 or more",
    test = function(value)
      return finite(value) and value >= 0 and value % 1 == 0
    end,
  },
  -- A count that C can take as an integer.
  natural = {
    text = "a whole number of 0 or more",
    test = function(value)
      return finite(value) and value >= 0 and math.tointeger(value) ~= nil
    end,
  },
  coordinate = {
    text = "a number from -8000000 to 8000000",
    test = function(value)
      return finite(value) and math.abs(value + 0.0) <= 8e6
    end,
  },
  point = {
    text = "{ x = number, y = number }",
    test = function(value)
      return type(value) == "table" and finite(value.x) and finite(value.y)
    end,
  },
  any = {
    text = "a value",
    test = function(value)
      return value ~= nil
    end,
  },
}

---@param value any
---@return string
local function show(value)
  if type(value) == "number" then
    return value ~= value and "NaN" or tostring(value)
  end
  return (value == nil or type(value) == "boolean") and tostring(value) or "a " .. type(value)
end

---@type table<runtime.Type, string[]>
local names_by_type = {}

---@param wanted runtime.Type
---@return string[]
local function split(wanted)
  local names = {}
  for name in wanted:gmatch("[^|]+") do
    names[#names + 1] = name
  end
  names_by_type[wanted] = names
  return names
end

---@param value any
---@param wanted runtime.Type
---@param what string
---@return string? complaint nil if the value fits
function schema.complaint(value, wanted, what)
  local names = names_by_type[wanted] or split(wanted)
  for index = 1, #names do
    local narrow = NARROW[names[index]]
    if narrow and narrow.test(value) or not narrow and type(value) == names[index] then
      return nil
    end
  end
  local texts = {}
  for _, name in ipairs(names) do
    local narrow = NARROW[name]
    if name ~= "nil" then
      texts[#texts + 1] = narrow and narrow.text or "a " .. name
    end
  end
  return ("%s must be %s, not %s"):format(what, table.concat(texts, " or "), show(value))
end

---For a function's arguments: raises at the game's line.
---@generic T
---@param value T
---@param wanted runtime.Type
---@param what string
---@return T
function schema.expect(value, wanted, what)
  local complaint = schema.complaint(value, wanted, what)
  if complaint then
    error(complaint)
  end
  return value
end

---For a table of options given to a function: raises at the game's line.
---@param options any
---@param types table<string, runtime.Type>
---@param what string
function schema.expect_options(options, types, what)
  for key, value in pairs(schema.expect(options, "table", what)) do
    schema.expect(value, types[key] or error(problems.unknown(what .. " key", key, types)), key)
  end
end

---For data in a file: reports at `place`.
---@param place runtime.Place
---@param value any
---@param wanted runtime.Type
---@param what string
---@return boolean fits
function schema.check(place, value, wanted, what)
  local complaint = schema.complaint(value, wanted, what)
  if complaint then
    place:report(complaint)
  end
  return not complaint
end

---Reports a number that is outside `range`; any other value passes.
---@param place runtime.Place
---@param value any
---@param range number[] the lowest and the highest
---@param what string
---@return boolean fits
function schema.check_range(place, value, range, what)
  local low, high = range[1], range[2]
  local fits = type(value) ~= "number" or value >= low and value <= high
  if not fits then
    place:report(("%s must be from %s to %d, not %s"):format(what, low, high, value))
  end
  return fits
end

---Checks a table in a file whose keys are all optional. Returns the entries that fit.
---@param place runtime.Place
---@param data any
---@param types table<string, runtime.Type>
---@param what string such as "camera setting"
---@param on_other? fun(key: any, value: any) hears of unknown keys, which else are reported
---@return table
function schema.check_table(place, data, types, what, on_other)
  local good = {}
  if not schema.check(place, data, "table", "the " .. what .. " table") then
    return good
  end
  for key, value in pairs(data) do
    if types[key] then
      local complaint = schema.complaint(value, types[key], key)
      if complaint then
        place:at(key):report(complaint)
      else
        good[key] = value
      end
    elseif on_other then
      on_other(key, value)
    else
      place:at(key):report(problems.unknown(what, key, types))
    end
  end
  return good
end

return schema
