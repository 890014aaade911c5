-- The kit's own cameras: follow, boss and death.
local areas = require "kit.director.areas"
local damage = require "kit.damage"
local game = require "runtime.game"
local input = require "runtime.input"
local native = require "native"
local owners = require "runtime.owners"
local rig = require "kit.director.rig"
local rooms = require "runtime.rooms"
local settings = require "kit.director.settings"
local tables = require "runtime.tables"
local targets = require "kit.director.targets"

local shots = {}

shots.PRIORITY = { standby = 9, follow = 10, room = 15, boss = 30, cutscene = 40, death = 50 }

local FIGHTER_RADIUS = 80
local BOSS_ZOOM_DAMPING, DEATH_ZOOM_DAMPING = 0.6, 4
-- The combat offset passes through zero over this distance, so crossing the enemy does not flip it.
local COMBAT_RAMP = 32

---@class kit.Shots
---@field boss? boolean
---@field boss_entity? corbel.Entity
---@field enemy? corbel.Entity
---@field dead? boolean
---@field look number -1 up, 1 down
---@field look_time number
shots.state = corbel.keep("kit.director.shots", { look = 0, look_time = 0 })
local kept = shots.state

function shots.reset()
  kept.boss, kept.boss_entity, kept.enemy, kept.dead = nil, nil, nil, nil
  kept.look, kept.look_time = 0, 0
end

---@param area kit.Area
---@param ... number whatever else tells one camera from another
---@return string
function shots.key(area, ...)
  return table.concat({ area.name or "", area.signature, settings.signature, ... }, " ")
end

---The area for a camera that outranks `follow`. It keeps the area that it began in, unless the
---entity that it follows has left that area. So a switch of area shows only when this camera ends.
---@param name string
---@param subject? corbel.Entity
---@return kit.Area
function shots.area_for(name, subject)
  local camera = rig.active(name)
  local area = camera and camera == rig.live() and areas.named(camera.area)
  if area and not (subject and areas.has_left(area, subject)) then
    return area
  end
  return (areas.current())
end

---@param offset_x number
---@param offset_y number
---@return corbel.Point
function shots.offset(offset_x, offset_y)
  local base = settings.current.offset
  return { x = base.x + offset_x, y = base.y + offset_y }
end

---Sets the entity that a camera follows. Without a player it looks at the room's start.
---@param camera kit.Camera
---@param player? corbel.Entity
local function follow_player(camera, player)
  if player then
    native.camera_members(camera.handle, targets.of(player), 1, 0)
  elseif not camera.active then
    local at = rooms.current.start or rooms.current.bounds
    native.camera_place(camera.handle, at.x, at.y)
  end
end

---@param player corbel.Entity
---@param dt number
---@return number
local function look_offset(player, dt)
  local standing = player.grounded and player.vx == 0 and not input.borrowed() and not kept.dead
  local look = standing and input.axis("up", "down") or 0
  kept.look, kept.look_time = look, look ~= 0 and look == kept.look and kept.look_time + dt or 0
  local tuning = settings.current
  if look == 0 or kept.look_time < tuning.look_delay then
    return 0
  end
  return look < 0 and -tuning.look_up or tuning.look_down
end

---@param player? corbel.Entity
---@param dt number
---@return number zoom
---@return number glance_x
---@return number glance_y
local function framing(player, dt)
  local tuning, enemy = settings.current, kept.enemy
  if enemy and not damage.living(enemy) then
    kept.enemy, enemy = nil, nil
  end
  local look = player and look_offset(player, dt) or 0
  if not (player and enemy) then
    return tuning.zoom, 0, look
  end
  local dx, dy = enemy.x - player.x, enemy.y - player.y
  local share = tuning.combat_offset / math.max(math.sqrt(dx * dx + dy * dy), COMBAT_RAMP)
  return tuning.zoom / tuning.combat_zoom_out, dx * share, look + dy * share
end

-- Making the key on every tick would make garbage on every tick.
local last = {}

---@param player? corbel.Entity
---@param dt number
local function follow(player, dt)
  local area, x, y = areas.current()
  if area ~= last.area or x ~= last.x or y ~= last.y or settings.current ~= last.settings then
    local key = shots.key(area, x + 0.0, y + 0.0)
    last = { area = area, x = x, y = y, settings = settings.current, key = key }
  end
  local camera = rig.keep("follow", last.key)
  if not camera then
    local own = { priority = shots.PRIORITY.follow, offset = shots.offset(x, y) }
    camera = rig.add("follow", last.key, tables.merge(settings.current, own), area)
  end
  follow_player(camera, player)
  rig.guard_player(camera, not areas.aimed_away())
  native.camera_frame(camera.handle, framing(player, dt))
end

---@param player? corbel.Entity
local function boss(player)
  local area = shots.area_for("boss", player)
  local rival = player and kept.boss_entity
  rival = owners.find(rival) and rival or nil
  -- The middle of the shot moves when the rival comes or goes, so that takes a blend.
  local key = shots.key(area, rival and targets.of(rival) or 0)
  local camera = rig.keep("boss", key)
  if not camera then
    local tuning = tables.merge(settings.current, {
      priority = shots.PRIORITY.boss,
      offset = shots.offset(area.offset.x, area.offset.y),
      look_ahead = 0,
      look_ahead_y = 0,
      zoom = game.height / (2 * settings.current.boss_half_height),
      zoom_damping = BOSS_ZOOM_DAMPING,
      line_of_sight = false,
      dead_zone = false,
      frame = true,
    })
    camera = rig.add("boss", key, tuning, area)
    camera.blend, camera.exit = "boss", "boss_exit"
    rig.guard_player(camera, true)
  end
  if player and rival then
    local radius = math.max(FIGHTER_RADIUS, rival.w / 2 + 32, rival.h + 16)
    local first, second = targets.of(player), targets.of(rival)
    native.camera_members(camera.handle, first, 1, FIGHTER_RADIUS, second, 1, radius)
  else
    follow_player(camera, player)
  end
end

---@param player? corbel.Entity
local function death(player)
  local area = shots.area_for("death")
  local key = shots.key(area)
  local camera = rig.keep("death", key)
  if camera then
    native.camera_frame(camera.handle, settings.current.zoom * settings.current.death_zoom, 0, 0)
  else
    local tuning = tables.merge(settings.current, {
      priority = shots.PRIORITY.death,
      offset = { x = 0, y = player and -player.h / 2 or 0 },
      look_ahead = 0,
      look_ahead_y = 0,
      zoom_damping = DEATH_ZOOM_DAMPING,
      line_of_sight = false,
      dead_zone = false,
      platform_snap = false,
    })
    camera = rig.add("death", key, tuning, area)
    camera.blend, camera.exit = "death", { style = "cut", duration = 0 }
    rig.guard_player(camera, true)
    native.camera_place(camera.handle, native.camera_shot())
  end
  if player then
    follow_player(camera, player)
  end
end

---@param player? corbel.Entity
---@param dt number
function shots.update(player, dt)
  follow(player, dt)
  if kept.boss then
    boss(player)
  end
  if kept.dead then
    death(player)
  end
end

return shots
