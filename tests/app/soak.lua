-- Copied into the demo by test_soak.c: what it does to the game, and what must always hold.
local areas = require "kit.director.areas"
local bodies = require "kit.physics.bodies"
local entities = require "runtime.entities"
local game = require "runtime.game"
local native = require "native"
local rig = require "kit.director.rig"
local room_scripts = require "runtime.room_scripts"
local rooms = require "runtime.rooms"

local soak = {}

local TOLERANCE = 0.01
local FAST_FALL, TICKS_TO_RISE = 260, 60

function soak.room_count()
  return #room_scripts.ids()
end

function soak.jump(number)
  game.self:pause(false)
  rooms.request { room = room_scripts.ids()[number], how = "door" }
end

-- Random input seldom gets far, so the player is put beside something now and then.
function soak.warp(number)
  local player, all = rooms.current.self.player, entities.all()
  if player and player.hp > 0 then
    local other = all[number % #all + 1]
    player:set_ability("dash", true)
    player:set_ability("air_jump", true)
    local box = { x = other.x - player.w // 2, y = other.y - 40, w = player.w + 1, h = 40 }
    if not corbel.physics.terrain(box) then
      player:teleport(other.x, other.y)
    end
  end
end

function soak.wound(number)
  local all = entities.all()
  local victim = number % 2 == 0 and rooms.current.self.player or all[number % (#all + 1)]
  if victim and victim.hp then
    victim:hurt { damage = 1000, unavoidable = true }
  end
end

local function check_bodies()
  for _, record in ipairs(entities.records) do
    local self = record.self
    local type = record.body and record.body.type or bodies.of_kind(record.kind).type or "actor"
    if self and type == "actor" and (self.hp or 1) > 0 and corbel.physics.terrain(self:box()) then
      local text = "%s is in a wall of %s at %d, %d, in state %s"
      error(text:format(record.label, rooms.current.id, self.x, self.y, self.state))
    end
  end
end

-- The area that the view has been in since the last tick with no blend, if it is just one.
local steady = {}

local function overhang(box, bounds, start, size)
  return math.max(
    0,
    bounds[start] - box[start],
    box[start] + box[size] - bounds[start] - bounds[size]
  )
end

local function check_view()
  local _, blend = corbel.camera.live()
  local area = areas.named(rig.live().area)
  local same = steady.area == area and steady.tick == corbel.tick() - 1
  steady.area, steady.tick = (same or not blend) and area or nil, corbel.tick()
  local player = rooms.current.self.player
  if not steady.fell_at or player and player.vy > FAST_FALL then
    steady.fell_at = corbel.tick()
  end
  if not steady.area then
    return false
  end
  local view, bounds = corbel.camera.view(), native.camera_outline(area.shape)
  local fits = { w = view.w <= bounds.w, h = view.h <= bounds.h }
  -- In a fast fall the view reaches below the area, to show the landing, and then eases back.
  if corbel.tick() - steady.fell_at < TICKS_TO_RISE then
    bounds.h = math.huge
  end
  for start, size in pairs { x = "w", y = "h" } do
    local beyond = overhang(view, bounds, start, size)
    -- The area gives way to keep the player in view.
    local gives_way = player and overhang(player:box(), bounds, start, size) > 0
    if fits[size] and not gives_way and beyond > TOLERANCE then
      local text = "the view of %s is %.2f px outside area %s of %s, in %s"
      error(text:format(rig.live().name, beyond, area.name, rooms.current.id, start))
    end
  end
  return true
end

-- Says whether the view could be checked, and whether the player is dead.
function soak.check()
  check_bodies()
  local player = rooms.current.self.player
  return check_view() and "view", player and player.state == "dead" and "dead"
end

return soak
