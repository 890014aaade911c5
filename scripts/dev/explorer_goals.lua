-- What there is to reach in the current room: its exits, triggers, pickups and checkpoints.
local entities = require "runtime.entities"
local native = require "native"
local owners = require "runtime.owners"
local rooms = require "runtime.rooms"
local tables = require "runtime.tables"

local goals = { KINDS = tables.set_of("room trigger pickup checkpoint") }

-- The narrowest opening in a wall that counts as a way to the next room, in pixels.
local GAP = 4
-- Arrivals by a door in one square of this size count as the same way in.
local DOORWAY = 32

---@class dev.Goal
---@field what string
---@field name string
---@field box corbel.Rect

---@param entity corbel.Entity
---@return "pickup"|"checkpoint"|nil
local function family_of(entity)
  ---@type runtime.Kind?
  local kind = owners.of(entity).kind
  while kind and kind.name ~= "pickup" and kind.name ~= "checkpoint" do
    kind = kind.base
  end
  return kind and kind.name --[[@as "pickup"|"checkpoint"]]
end

---@param entity corbel.Entity
---@return string
function goals.plain_name(entity)
  return tostring(entity.name or owners.of(entity).kind.name)
end

---Names each pickup and checkpoint. Those that would share a name have their place added to it.
---@return table<corbel.Entity, string>
function goals.name_entities()
  local names, uses = {}, {}
  -- The map's objects count even once they are collected, so that the others keep their names.
  for _, spawned in pairs(rooms.current.spawned or {}) do
    if not owners.find(spawned.entity) then
      local name = tostring(spawned.fields.name or spawned.kind)
      uses[name] = (uses[name] or 0) + 1
    end
  end
  for _, record in ipairs(entities.records) do
    if record.self and family_of(record.self) then
      local name = goals.plain_name(record.self)
      names[record.self], uses[name] = name, (uses[name] or 0) + 1
    end
  end
  for entity, name in pairs(names) do
    if uses[name] > 1 then
      names[entity] = ("%s@%d,%d"):format(name, math.floor(entity.x), math.floor(entity.y))
    end
  end
  return names
end

---@param a corbel.Rect
---@param b corbel.Rect
---@return corbel.Rect? edge nil if they meet only at a corner, or not at all
local function shared_edge(a, b)
  local x, y = math.max(a.x, b.x), math.max(a.y, b.y)
  local w, h = math.min(a.x + a.w, b.x + b.w) - x, math.min(a.y + a.h, b.y + b.h) - y
  return w >= 0 and h >= 0 and w + h > 0 and { x = x, y = y, w = w, h = h } or nil
end

---A door or a breakable wall may give way later, so only the map itself counts.
---@param box corbel.Rect
---@return boolean
local function is_walled(box)
  return native.physics_terrain(box, "solid") and not native.physics_overlap(box)[1]
end

---@param edge corbel.Rect
---@return "x"|"y" along
---@return "w"|"h" length
---@return corbel.Rect probe a box across the edge, to move along it
local function probe_of(edge)
  local probe = { x = edge.x - GAP // 2, y = edge.y - GAP // 2, w = GAP, h = GAP }
  return edge.w > 0 and "x" or "y", edge.w > 0 and "w" or "h", probe
end

---@param edge? corbel.Rect
---@return corbel.Rect? part from its first opening to its last; nil if it is all wall
local function open_part(edge)
  if not edge then
    return nil
  end
  local along, length, probe = probe_of(edge)
  local first, last
  for at = edge[along], edge[along] + edge[length] - GAP, GAP do
    probe[along] = at
    if not is_walled(probe) then
      first, last = first or at, at + GAP
    end
  end
  return first and tables.merge(edge, { [along] = first, [length] = last - first })
end

---Tells apart the ways between two rooms. An opening has the same number from both sides.
---@param from string the room that the player has just left
---@param arrival runtime.Arrival
---@return integer
function goals.way_in(from, arrival)
  local room, player = rooms.current, rooms.player()
  if not player then
    return 0
  end
  local middle = { x = player.x, y = player.y - player.h / 2 }
  for _, neighbour in ipairs(arrival.how == "edge" and room.neighbours or {}) do
    local edge = neighbour.room == from and shared_edge(room.bounds, neighbour.box)
    if edge then
      local along, _, probe = probe_of(edge)
      local step = math.floor(middle[along] - edge[along]) // GAP
      repeat
        step = step - 1
        probe[along] = edge[along] + step * GAP
      until step < 0 or native.physics_terrain(probe, "solid")
      return math.max(step, -1)
    end
  end
  return (math.floor(middle.x) // DOORWAY << 40) + (math.floor(middle.y) // DOORWAY << 20)
end

---@param trigger table
---@return boolean
local function is_for_player(trigger)
  local layers = trigger.layers or "player"
  return tables.set_of(type(layers) == "table" and table.concat(layers, " ") or layers).player
end

---@param names table<corbel.Entity, string> from `name_entities`
---@return dev.Goal[]
function goals.list(names)
  local room, list = rooms.current, {}
  local function add(what, name, box)
    if box and not (what == "room" and name == room.id) then
      box = { x = box.x, y = box.y, w = box.w, h = box.h }
      table.insert(list, { what = what, name = tostring(name), box = box })
    end
  end
  for _, door in ipairs(room.doors) do
    add("room", door.room, room.triggers[door.name])
  end
  for _, neighbour in ipairs(room.neighbours) do
    add("room", neighbour.room, open_part(shared_edge(room.bounds, neighbour.box)))
  end
  for name, trigger in pairs(room.triggers) do
    add("trigger", name, is_for_player(trigger) and trigger)
  end
  for entity, name in pairs(names) do
    if owners.find(entity) then
      add(family_of(entity), name, native.entity_box(entity))
    end
  end
  return list
end

return goals
