-- The loops under the music. Each room has its own mix, and water and flames swell as the player
-- nears them. The game owns the loops, so they carry on from one room into the next.
local ambience = {}

local LOOPS = { "wind", "drips", "water", "fire" }
local TICKS_BETWEEN, FADE = 30, 0.6
local WATER_RANGE, FIRE_RANGE = 260, 110
local UNDERWATER_MUFFLE = 0.8

---@type table<string, table<string, number>> volumes, by room and loop
local MIXES = {
  title = { wind = 0.5 },
  meadow = { wind = 0.6 },
  orchard = { wind = 0.5 },
  gatehouse = { wind = 0.2 },
  bridge = { wind = 1 },
  cavern = { drips = 1, water = 0.2 },
  shrine = { drips = 0.7, water = 0.5 },
  well = { drips = 0.6, wind = 0.15 },
  cloister = { wind = 0.3 },
  nave = { drips = 0.25 },
  roofs = { wind = 1.3 },
  tower = { wind = 0.4 },
  vault = { drips = 0.4 },
  belfry = { wind = 0.7 },
  summit = { wind = 1.4 },
  ending = { wind = 0.5 },
}

---@type table<string, corbel.Sound>
local playing = corbel.keep("ambience.loops", {})
local ears = corbel.keep("ambience.ears", { submerged = false })

---@param player corbel.Entity
---@param box corbel.Rect
---@param range number
---@return number nearness 1 inside the box, and 0 from `range` away
local function nearness(player, box, range)
  local dx = math.max(box.x - player.x, 0, player.x - box.x - box.w)
  local dy = math.max(box.y - player.y, 0, player.y - box.y - box.h)
  return math.max(0, 1 - math.sqrt(dx * dx + dy * dy) / range)
end

---@param room corbel.Room
---@return table<string, number> volumes by loop
function ambience.mix(room)
  local own, volumes, player = MIXES[room.id] or {}, {}, room.player
  for _, name in ipairs(LOOPS) do
    volumes[name] = own[name] or 0
  end
  if not player then
    return volumes
  end
  for _, pool in ipairs(room:all("water")) do
    volumes.water = math.max(volumes.water, nearness(player, pool:box(), WATER_RANGE))
  end
  for _, flame in ipairs(room:objects("flame")) do
    volumes.fire = math.max(volumes.fire, nearness(player, flame, FIRE_RANGE))
  end
  for _, brazier in ipairs(room:all("checkpoint")) do
    if brazier.state == "on" then
      volumes.fire = math.max(volumes.fire, nearness(player, brazier:box(), FIRE_RANGE))
    end
  end
  return volumes
end

---@param name string
---@return boolean
function ambience.is_playing(name)
  return playing[name] ~= nil and playing[name]:playing()
end

---@param room corbel.Room
function ambience.update(room)
  local submerged = room.player and room.player.state == "swim" or false
  if submerged ~= ears.submerged then
    ears.submerged = submerged
    corbel.audio.muffle(submerged and UNDERWATER_MUFFLE or 0, 0.3)
  end
  if corbel.tick() % TICKS_BETWEEN ~= 0 then
    return
  end
  local volumes = ambience.mix(room)
  for _, name in ipairs(LOOPS) do
    local volume = volumes[name]
    if volume > 0 and ambience.is_playing(name) then
      playing[name]:set { volume = volume, fade = FADE }
    elseif volume > 0 then
      local options = { loop = true, owner = room.game, volume = volume, fade = FADE }
      playing[name] = corbel.audio.play("audio/" .. name .. ".ogg", options)
    elseif playing[name] then
      playing[name]:stop { fade = FADE }
      playing[name] = nil
    end
  end
end

return ambience
