-- Values as readable text, for the console and for failed tests.
local native = require "native"
local owners = require "runtime.owners"

local inspect = {}

local DEPTH_LIMIT, ENTRY_LIMIT, LINE_WIDTH = 3, 40, 72
local BODY_FIELDS = { "x", "y", "vx", "vy", "w", "h", "facing", "grounded", "wall" }

inspect.BODY_FIELDS = BODY_FIELDS

local show

---@param value table
---@param depth integer
---@return string[]
local function entries_of(value, depth)
  local entries = {}
  for index, key in ipairs(native.is_entity(value) and BODY_FIELDS or {}) do
    entries[index] = key .. " = " .. show(value[key], depth)
  end
  local position = 1
  for key, item in pairs(value) do
    if #entries == ENTRY_LIMIT then
      entries[#entries + 1] = "..."
      break
    end
    local label = ""
    if key == position then
      position = position + 1
    elseif type(key) == "string" and key:find("^[%a_][%w_]*$") then
      label = key .. " = "
    else
      label = "[" .. show(key, DEPTH_LIMIT) .. "] = "
    end
    entries[#entries + 1] = label .. show(item, depth)
  end
  return entries
end

---@param value any
---@param depth integer
---@return string
function show(value, depth)
  if type(value) == "string" then
    return (("%q"):format(value):gsub("\\\n", "\\n"))
  elseif type(value) == "function" or type(value) == "thread" then
    return "<" .. type(value) .. ">"
  elseif type(value) ~= "table" then
    return tostring(value)
  end
  local owner = owners.find(value)
  if owner and depth > 0 then
    return "<" .. owner.label .. ">"
  elseif native.is_entity(value) and not owner then
    return "<removed entity>"
  elseif depth >= DEPTH_LIMIT then
    return "{...}"
  end
  local entries = entries_of(value, depth + 1)
  local line = #entries == 0 and "{}" or "{ " .. table.concat(entries, ", ") .. " }"
  if #line <= LINE_WIDTH then
    return line
  end
  return "{\n  " .. table.concat(entries, ",\n"):gsub("\n", "\n  ") .. "\n}"
end

---@param value any
---@return string
function inspect.text(value)
  return show(value, 0)
end

return inspect
