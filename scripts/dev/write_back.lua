-- Rewrites one zone's numbers in the text of a Lua, Tiled or LDtk file, and no other byte.
local json_places = require "dev.json_places"
local ldtk_derived = require "dev.ldtk_derived"
local tokens = require "dev.tokens"

local write_back = {}

local LISTS = { areas = true, triggers = true, cameras = true, lights = true }

---@class runtime.Number a number in the text
---@field first integer
---@field last integer
---@field value number

---@alias dev.TextChange { first: integer, last: integer, text: string }

---@param list runtime.Token[]
---@param at integer
---@return runtime.Number? number nil unless the whole value is one
local function literal_at(list, at)
  local negative = tokens.is(list[at], "-")
  local digits, after = list[negative and at + 1 or at], list[negative and at + 2 or at + 1]
  if digits and digits.type == "number" and after and after.text:find("^[,;}]$") then
    local value = tonumber(digits.text) or 0
    return { first = list[at].first, last = digits.last, value = negative and -value or value }
  end
end

---Where each value of the table constructor that opens at `open` begins, by its key or position.
---@param list runtime.Token[]
---@param open? integer
---@return table<string|integer, integer>
local function lua_fields(list, open)
  local fields, depth = {}, 0
  for at = open or 1, open and tokens.is(list[open], "{") and #list or 0 do
    local token = list[at]
    if depth == 1 and list[at - 1].type == "symbol" and list[at - 1].text:find("^[{,;]$") then
      local key, value_at = tokens.key_at(list, at)
      if value_at or not tokens.is(token, "}") then
        fields[key or #fields + 1] = value_at or at
      end
    end
    if token.type == "symbol" then
      depth = depth + (token.text:find("^[{(]$") and 1 or token.text:find("^[})]$") and -1 or 0)
    end
    if depth == 0 then
      break
    end
  end
  return fields
end

---The plain numbers of the zone whose table opens at `open`, named as in an outline.
---@param list runtime.Token[]
---@param open integer
---@return table<string, runtime.Number>
local function lua_numbers(list, open)
  local numbers, fields = {}, lua_fields(list, open)
  for key, at in pairs(fields) do
    numbers[key] = literal_at(list, at)
  end
  for index, corner_at in ipairs(lua_fields(list, fields.points or fields.rail)) do
    local corner = lua_fields(list, corner_at)
    for position, axis in ipairs { "x", "y" } do
      local at = corner[position] or corner[axis]
      numbers[axis .. index] = at and literal_at(list, at)
    end
  end
  return numbers
end

---A table of the zone's name, whose numbers are the zone's. An area and a trigger may share
---both, so one that follows the name of its own list is preferred.
---@param text string
---@param zone runtime.ZoneEdit
---@return table<string, runtime.Number>?
local function find_in_lua(text, zone)
  local list, current, others, own = tokens.of(text), nil, {}, {}
  for at, token in ipairs(list) do
    if token.type ~= "string" and LISTS[token.text] then
      current = token.text
    end
    local key, value_at = tokens.key_at(list, at)
    if key == zone.name and value_at and tokens.is(list[value_at], "{") then
      local numbers, matches = lua_numbers(list, value_at), true
      for side, value in pairs(zone.declared) do
        matches = matches and numbers[side] ~= nil and numbers[side].value == value
      end
      if matches then
        table.insert(current == zone.list and own or others, numbers)
      end
    end
  end
  return #own == 1 and own[1] or #own == 0 and #others == 1 and others[1] or nil
end

---@param text string
---@param at integer
---@return table<string, runtime.Number>
local function xml_numbers(text, at)
  local numbers = {}
  at = text:match("^<object()", at)
  while at do
    local key, _, first, value, after = text:match("^%s+([%w_]+)%s*=%s*([\"'])()(.-)%2()", at)
    if key and tonumber(value) then
      numbers[key] = { first = first, last = after - 2, value = tonumber(value) }
    end
    at = after
  end
  return numbers
end

---The corners of the polygon or polyline in the object whose element begins at `at`.
---@param text string
---@param at integer
---@return table<string, runtime.Number>
local function xml_corners(text, at)
  local numbers, index = {}, 0
  local polygon, first = text:match("()<poly%l+%s+points%s*=%s*[\"']()", at)
  -- An object that takes its shape from a template has none before the next object.
  at = polygon and polygon < (text:find("</?object", at + 1) or 0) and first
  while at do
    local x_at, x, y_at, y, after = text:match("^%s*()([%d.eE+-]+),%s*()([%d.eE+-]+)()", at)
    index, at = index + 1, after
    if after then
      numbers["x" .. index] = { first = x_at, last = x_at + #x - 1, value = tonumber(x) }
      numbers["y" .. index] = { first = y_at, last = after - 1, value = tonumber(y) }
    end
  end
  return numbers
end

---The numbers of a JSON object. LDtk's `px` gives x and y, and Tiled's `polygon` x1, y1 and so on.
---@param text string
---@param members table<string, integer>
---@return table<string, runtime.Number>
local function json_numbers(text, members)
  local numbers = {}
  for key, at in pairs(members) do
    numbers[key] = json_places.number(text, at)
  end
  if members.px then
    numbers.x, numbers.y = json_places.pair(text, members.px)
  end
  for index, corner in ipairs(json_places.objects(text, members.polygon or members.polyline)) do
    numbers["x" .. index] = json_places.number(text, corner.x)
    numbers["y" .. index] = json_places.number(text, corner.y)
  end
  return numbers
end

---@param value number
---@return string
local function format(value)
  return ("%.10g"):format(value + 0.0 == 0 and 0 or value)
end

---A map's corners are relative to their object. They are the zone's if all are offset alike, which
---those of a turned object are not.
---@param numbers table<string, runtime.Number>
---@param zone runtime.ZoneEdit
---@return table<string, number>? values
local function moved_corners(numbers, zone)
  local old, values = zone.declared, {}
  for key, value in pairs(zone.outline) do
    local first = key:sub(1, 1) .. 1
    if not (numbers[key] and numbers[first]) then
      return nil
    end
    local offset = numbers[key].value - old[key]
    if math.abs(offset - (numbers[first].value - old[first])) > 1e-6 then
      return nil
    end
    values[key] = value + offset
  end
  return values
end

---@param found table<string, runtime.Number> the object's
---@param zone runtime.ZoneEdit
---@return table<string, number>? values for its x, y, width and height
local function moved_rectangle(found, zone)
  local pivot, old, new = assert(zone.source).pivot, zone.declared, zone.outline
  -- Tiled writes no size for a point.
  local sizeless = old.w + old.h + new.w + new.h == 0 and not found.width and not found.height
  if sizeless then
    local unwritten = { first = 1, last = 0, value = 0 }
    found.width, found.height = unwritten, unwritten
  end
  local plain = found.x and found.y and found.width and found.height
  local same = plain
    and math.abs(found.width.value - old.w) + math.abs(found.height.value - old.h) < 1e-6
  if not same or found.rotation and found.rotation.value ~= 0 then
    return nil
  end
  local values = { width = new.w, height = new.h }
  for axis, side in pairs { x = "w", y = "h" } do
    local moved = new[axis] - old[axis] + pivot[axis] * (new[side] - old[side])
    values[axis] = found[axis].value + moved
  end
  return values
end

---@param numbers table<string, runtime.Number>
---@param values table<string, number>
---@param rewrites dev.Rewrite[] any others, to which these are added
---@return dev.TextChange[]
local function changes_for(numbers, values, rewrites)
  for key, value in pairs(values) do
    rewrites[#rewrites + 1] = { number = numbers[key], value = value }
  end
  local changes = {}
  for _, rewrite in ipairs(rewrites) do
    local number, value = rewrite.number, rewrite.value
    if number and math.abs(number.value - value) > 1e-9 then
      changes[#changes + 1] = { first = number.first, last = number.last, text = format(value) }
    end
  end
  return changes
end

---@param text string
---@param zone runtime.ZoneEdit
---@return dev.TextChange[]?
---@return dev.EntityMove?
local function changes_in_map(text, zone)
  local source, is_polygon = assert(zone.source), not zone.outline.x
  local at = source.offset + 1 + (text:find("^\xEF\xBB\xBF") and 3 or 0)
  local members = not text:find("^<", at) and json_places.members(text, at)
  local numbers = members and json_numbers(text, members)
    or (is_polygon and xml_corners or xml_numbers)(text, at)
  local values = (is_polygon and moved_corners or moved_rectangle)(numbers, zone)
  if not (values and members and members.px) then
    return values and changes_for(numbers, values, {})
  end
  -- LDtk's places and sizes are whole numbers.
  for key, value in pairs(values) do
    values[key] = math.floor(value + 0.5)
  end
  local move = {
    iid = json_places.string(text, members.iid),
    dx = values.x - numbers.x.value,
    dy = values.y - numbers.y.value,
    w = values.width,
    h = values.height,
  }
  local derived = ldtk_derived.in_entity(text, members, source, values, move)
  return changes_for(numbers, values, derived), move
end

---@param text string the file, in the version that the zone was read from
---@param zone runtime.ZoneEdit
---@return dev.TextChange[]? changes nil if the numbers are not plainly in the file
---@return dev.EntityMove? move if the zone is an LDtk entity
function write_back.changes(text, zone)
  if zone.source then
    return changes_in_map(text, zone)
  end
  local numbers = find_in_lua(text, zone)
  return numbers and changes_for(numbers, zone.outline, {})
end

---@param text string an LDtk project
---@param move dev.EntityMove
---@return dev.TextChange[] changes to its table of contents
function write_back.contents_changes(text, move)
  return changes_for({}, {}, ldtk_derived.in_contents(text, move))
end

---@param text string
---@param changes dev.TextChange[]
---@return string
function write_back.apply(text, changes)
  table.sort(changes, function(a, b)
    return a.first < b.first
  end)
  local parts, at = {}, 1
  for _, change in ipairs(changes) do
    parts[#parts + 1] = text:sub(at, change.first - 1) .. change.text
    at = change.last + 1
  end
  return table.concat(parts) .. text:sub(at)
end

return write_back
