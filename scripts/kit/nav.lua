-- Paths: finding one, steering along it, and showing it in the overlay.
local clock = require "runtime.clock"
local native = require "native"
local owners = require "runtime.owners"
local public = require "runtime.public"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"

---@class kit.Nav: runtime.System
local nav = {}

local OPTIONS = { speed = "positive", jump_speed = "nonnegative", step = "count", limit = "count" }
local SPEED, JUMP_SPEED = 96, 280
local SHOWN_TICKS = 30
-- A body that has come no nearer to its next point for this many seconds is stuck.
local PATIENCE = 1.5
local NO_OPTIONS = {}

---@class kit.FollowedPath: corbel.Path
---@field jumped? boolean toward the next point
---@field nearest? number the least distance to the next point so far
---@field nearer_at? number the time of that

---@type table<corbel.Entity, { path: corbel.Path, last_tick: integer }> for the overlay
local shown = {}

---@param entity corbel.Entity
---@param field string
---@param tuning_key string the player's name for it
---@return number?
local function own_number(entity, field, tuning_key)
  local value = entity[field] or type(entity.tuning) == "table" and entity.tuning[tuning_key]
  return type(value) == "number" and value or nil
end

---@param entity corbel.Entity
---@param x number
---@param y number
---@param options? corbel.PathOptions
---@return corbel.Path?
---@return string? why
function nav.path(entity, x, y, options)
  if not native.is_entity(entity) then
    error("a path is for an entity, not " .. type(entity))
  end
  options = schema.expect(options, "table|nil", "the options") or NO_OPTIONS
  schema.expect_options(options, OPTIONS, "the options")
  local speed = math.max(1, options.speed or own_number(entity, "speed", "run_speed") or SPEED)
  local jump = options.jump_speed or own_number(entity, "jump_speed", "jump_speed") or JUMP_SPEED
  local step = options.step or math.min(rooms.current.tile_size, rooms.current.tile_width)
  local path, why = native.nav_path(entity, x, y, speed, jump, step, options.limit)
  if path then
    path.speed, path.next = speed, 1
    shown[entity] = { path = path, last_tick = corbel.tick() + SHOWN_TICKS }
  end
  return path, why
end

---@param entity corbel.Entity
---@param point corbel.PathPoint
---@return boolean
local function has_reached(entity, point)
  if entity.gravity == 0 then
    return entity.x == point.x and entity.y == point.y
  end
  -- A jump was planned from this exact place. A body cannot rest on a conveyor, so there it need
  -- only be near.
  local _, conveyor = corbel.map.surface(entity)
  local slack = conveyor == 0 and 0.01 or 2
  return entity.grounded
    and math.abs(native.exact_position(entity) - point.x) <= slack
    and math.abs(entity.y - point.y) <= 2
end

---@param entity corbel.Entity
---@param path kit.FollowedPath
---@param point corbel.PathPoint
---@param dt number
local function steer(entity, path, point, dt)
  local x, y = native.exact_position(entity)
  local dx, dy = point.x - x, point.y - y
  local distance = math.sqrt(dx * dx + dy * dy)
  if distance < (path.nearest or math.huge) - 0.01 then
    path.nearest, path.nearer_at = distance, clock.time
  end
  if entity.gravity == 0 then
    local pace = math.min(1 / dt, path.speed / math.max(distance, 1e-9))
    entity.vx, entity.vy = dx * pace, dy * pace
  else
    local speed = point.speed or path.speed
    local _, conveyor = corbel.map.surface(entity)
    if point.jump and not path.jumped and entity.grounded then
      entity.vy, path.jumped, conveyor = -point.jump, true, 0
    end
    entity.vx = math.max(-speed, math.min(dx / dt - conveyor, speed))
  end
  if math.abs(dx) >= 1 then
    entity.facing = dx < 0 and -1 or 1
  end
end

---@param entity corbel.Entity
---@param path kit.FollowedPath
---@return "moving"|"arrived"|"stuck"
function nav.follow(entity, path)
  if not native.is_entity(entity) or type(path) ~= "table" or not path.next then
    error("follow takes an entity, and a path that corbel.nav.path gave")
  end
  while path[path.next] and has_reached(entity, path[path.next]) do
    path.next, path.jumped, path.nearest = path.next + 1, nil, nil
  end
  local point = path[path.next]
  if not point then
    entity.vx, entity.vy = 0, entity.gravity == 0 and 0 or entity.vy
    return "arrived"
  end
  steer(entity, path, point, clock.dt > 0 and clock.dt or clock.TICK)
  shown[entity] = shown[entity] or {}
  shown[entity].path, shown[entity].last_tick = path, corbel.tick() + 1
  local waiting = clock.time - path.nearer_at > PATIENCE
  return waiting and (entity.grounded or entity.gravity == 0) and "stuck" or "moving"
end

function nav.animate()
  if not native.unordered_next(shown) then
    return
  end
  for entity, entry in pairs(shown) do
    if entry.last_tick < corbel.tick() or not owners.find(entity) then
      shown[entity] = nil
    else
      native.nav_show(entity, entry.path, entry.path.next or 1)
    end
  end
end

public.add("corbel.nav", { path = nav.path, follow = nav.follow })

return nav
