-- The overlay's panel on one entity: its last states and its fields.
local clock = require "runtime.clock"
local entities = require "runtime.entities"
local fsm = require "runtime.fsm"
local inspect = require "dev.inspect"
local native = require "native"

local inspector = {}

local REACH, FIELD_LIMIT, VALUE_WIDTH = 3, 14, 36

---The smallest entity at a point of the room.
---@param x number
---@param y number
---@return integer id 0 if there is none
function inspector.pick(x, y)
  local id, least = 0, math.huge
  for _, entity in ipairs(entities.all()) do
    local box = native.entity_box(entity)
    local beside = math.max(box.x - x, x - box.x - box.w, box.y - y, y - box.y - box.h)
    if beside <= REACH and box.w * box.h < least then
      id, least = native.entity_id(entity), box.w * box.h
    end
  end
  return id
end

---@param value any
---@return string
local function brief(value)
  if math.type(value) == "float" then
    return ("%.6g"):format(value)
  end
  local text = inspect.text(value):gsub("%s+", " ")
  local cut = utf8.len(text) and utf8.offset(text, VALUE_WIDTH) or VALUE_WIDTH
  return cut < #text and text:sub(1, cut - 1) .. "..." or text
end

---@param record runtime.Entity
---@return string
local function describe(record)
  local self, lines = record.self, { record.label }
  for _, entry in ipairs(fsm.last_states(record)) do
    table.insert(lines, ("  %s, from %.2f s ago"):format(entry.name, clock.time - entry.time))
  end
  local rows = { { "x", "y", "w", "h" }, { "vx", "vy" }, { "facing", "grounded", "wall" } }
  for _, row in ipairs(rows) do
    for index, key in ipairs(row) do
      row[index] = key .. " " .. brief(self[key])
    end
    table.insert(lines, table.concat(row, "   "))
  end
  local count = 0
  for key, value in pairs(self) do
    if key ~= "kind" and key ~= "state" then
      count = count + 1
      if count <= FIELD_LIMIT then
        table.insert(
          lines,
          ("%s = %s"):format(type(key) == "string" and key or brief(key), brief(value))
        )
      end
    end
  end
  if count > FIELD_LIMIT then
    table.insert(lines, ("and %d more"):format(count - FIELD_LIMIT))
  end
  return table.concat(lines, "\n")
end

---@param id integer
---@return string text empty if that entity is not alive at this tick
---@return corbel.Rect? box
function inspector.describe(id)
  for _, record in ipairs(entities.records) do
    if record.self and native.entity_id(record.self) == id then
      return describe(record), native.entity_box(record.self)
    end
  end
  return ""
end

return inspector
