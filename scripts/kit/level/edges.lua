-- Joins a room to its neighbours: they collide and are drawn, and the player crosses into them.
local damage = require "kit.damage"
local native = require "native"
local preparation = require "kit.level.preparation"
local room_scripts = require "runtime.room_scripts"
local rooms = require "runtime.rooms"
local sources = require "kit.level.sources"
local world_map = require "kit.level.world_map"

local edges = {}

---@class kit.Neighbour
---@field room string
---@field x integer where its (0, 0) lies in the current room
---@field y integer
---@field box corbel.Rect in the current room
---@field id? integer its level; nil if that is at fault

-- A crossing needs the new room's neighbours at once, so they load one by one before it. Each is
-- asked for on a fixed tick, one turn after the background began on it, however long that took.
local TICKS_BETWEEN_LOADS = 3
local FALL_MARGIN = 32

---@param room runtime.Room
---@param home kit.Site
---@param site kit.Site
---@return kit.Neighbour
local function load_neighbour(room, home, site)
  local source = world_map.source_at(site)
  local loaded, fault
  if source then
    loaded, fault = sources.try(source)
  end
  if loaded then
    world_map.confirm_bounds(site, loaded.bounds)
    preparation.add_room(site.id, loaded.id)
  elseif fault then
    native.warn(("%s (so '%s' is missing beside '%s')"):format(fault, site.id, room.id))
  end
  local box = world_map.box_of(site)
  return {
    room = site.id,
    id = loaded and loaded.id,
    x = site.x - home.x,
    y = site.y - home.y,
    box = { x = box.x - home.x, y = box.y - home.y, w = box.w, h = box.h },
  }
end

---@param room runtime.Room
function edges.join(room)
  local home, placed = world_map.site_of(room.id, room.def), {}
  room.neighbours, room.ahead = {}, { ids = {}, seen = {}, next = 1, wait = 0 }
  if home then
    world_map.confirm_bounds(home, room.bounds)
    room.ahead.seen[home.id] = true
    for index, site in ipairs(world_map.around(home)) do
      local neighbour = load_neighbour(room, home, site)
      room.neighbours[index], room.ahead.seen[site.id] = neighbour, true
      if neighbour.id then
        placed[#placed + 1] = neighbour
      end
    end
  end
  if room.level then
    placed[#placed + 1] = { id = room.level }
  end
  native.level_place(placed, room.bounds)
end

---The rooms behind the doors, then those around them and around each neighbour.
---@param room runtime.Room
---@return kit.Site[]
local function rooms_ahead(room)
  local queue, seen = {}, room.ahead.seen
  local function add(site)
    if not seen[site.id] then
      queue[#queue + 1] = site
      seen[site.id] = true
    end
  end
  local home = world_map.site_of(room.id, room.def)
  local next_rooms = { table.unpack(home and world_map.around(home) or {}) }
  local function add_destination(id)
    add { id = id }
    next_rooms[#next_rooms + 1] = world_map.site_of(id, (assert(room_scripts.find(id))))
  end
  for _, door in ipairs(room.doors) do
    add_destination(door.room)
  end
  if room.leads_to then
    add_destination(room.leads_to)
  end
  for _, next_room in ipairs(next_rooms) do
    for _, site in ipairs(world_map.around(next_room)) do
      add(site)
    end
  end
  return queue
end

---@param site kit.Site|{ id: string }
local function expect(site)
  local source = world_map.source_at(site)
  if source then
    sources.expect(source)
  end
end

---Starts loading a room that is about to be entered, and the rooms around it.
---@param id string
function edges.expect_room(id)
  local room = { id = id }
  expect(room)
  local def = room_scripts.find(id)
  local home = def and world_map.site_of(id, def)
  for _, site in ipairs(home and world_map.around(home) or {}) do
    expect(site)
  end
end

---Keeps the levels nearby in memory; the rest are freed once history no longer needs them.
---@param room runtime.Room
function edges.load_ahead(room)
  local ahead = room.ahead
  native.level_keep(ahead.ids)
  ahead.wait = ahead.wait + 1
  if ahead.wait % TICKS_BETWEEN_LOADS ~= 0 then
    return
  end
  ahead.queue = ahead.queue or rooms_ahead(room)
  local expected, due = ahead.queue[ahead.next], ahead.queue[ahead.next - 1]
  ahead.next = ahead.next + 1
  if expected then
    expect(expected)
  end
  local source = due and world_map.source_at(due)
  local loaded = source and sources.try(source)
  if loaded then
    table.insert(ahead.ids, loaded.id)
    preparation.add_room(due.id, loaded.id)
  end
end

---@param box corbel.Rect
---@param x number
---@param y number
---@return boolean
local function holds(box, x, y)
  return x >= box.x and x < box.x + box.w and y >= box.y and y < box.y + box.h
end

---@param room runtime.Room
---@param x number
---@param y number
---@return kit.Neighbour?
local function neighbour_at(room, x, y)
  for _, neighbour in ipairs(room.neighbours) do
    if holds(neighbour.box, x, y) then
      return neighbour
    end
  end
end

---A side of the room with no room beyond it stops the player.
---@param room runtime.Room
---@param player corbel.Entity
local function fence(room, player)
  local bounds, half = room.bounds, math.floor(player.w / 2)
  local left, right = bounds.x + half, bounds.x + bounds.w - (player.w - half)
  local x = player.x
  if x < left or x > right then
    local beyond = x < left and bounds.x - 1 or bounds.x + bounds.w
    if not neighbour_at(room, beyond, player.y - player.h / 2) and left <= right then
      player.x, player.vx = x < left and left or right, 0
    end
  end
end

---Runs after the player has moved. The player is in the room that holds the middle of the body.
---@param room runtime.Room
---@param player corbel.Entity
function edges.follow(room, player)
  native.level_let_cross(player)
  local x, y = player.x, player.y - player.h / 2
  local neighbour = not holds(room.bounds, x, y) and neighbour_at(room, x, y)
  if neighbour and player.state ~= "dead" then
    local shift = { x = -neighbour.x, y = -neighbour.y }
    return rooms.request { room = neighbour.room, how = "edge", shift = shift }
  end
  fence(room, player)
  local fallen = player.y - player.h > room.bounds.y + room.bounds.h + FALL_MARGIN
  if fallen and player.hurt and player.state ~= "dead" then
    player:hurt { damage = damage.LETHAL, unavoidable = true }
  end
end

return edges
