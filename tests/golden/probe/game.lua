-- The runner puts this file in place of a game's game.lua, which it renames to played.lua. It
-- prints what has changed about each body and the camera, and each event. It changes nothing.
local game = require "played"

local FIELDS = { "x", "y", "w", "h", "facing", "state", "hp" }
local EVENTS = [[
  game_state_changed player_died player_respawned checkpoint_reached pickup_collected damaged
  enemy_alerted boss_fight_toggled boss_defeated
]]

local bodies, spawned = {}, 0

local function track(entity)
  for _, body in ipairs(bodies) do
    if body.entity == entity then
      return body
    end
  end
  spawned = spawned + 1
  bodies[#bodies + 1] = { entity = entity, label = entity.kind .. "#" .. spawned, last = {} }
  return bodies[#bodies]
end

local function report_changes(tick, body)
  local changes = {}
  for _, field in ipairs(FIELDS) do
    local value = body.entity[field]
    if value ~= body.last[field] then
      body.last[field] = value
      changes[#changes + 1] = field .. "=" .. tostring(value)
    end
  end
  if #changes > 0 then
    print(("%d %s %s"):format(tick, body.label, table.concat(changes, " ")))
  end
end

local last_camera

local function report_camera(tick)
  local view = corbel.camera.view()
  local live = corbel.camera.live()
  local camera = ("%s x=%.2f y=%.2f w=%.2f h=%.2f"):format(live, view.x, view.y, view.w, view.h)
  if camera ~= last_camera then
    last_camera = camera
    print(("%d camera %s"):format(tick, camera))
  end
end

-- The game's update is the first thing in a tick, so it sees where the tick before left things.
local update = game.update
function game:update(dt)
  local tick = corbel.tick() - 1
  local alive = {}
  for _, body in ipairs(bodies) do
    if body.entity:alive() then
      alive[#alive + 1] = body
    else
      print(("%d %s gone"):format(tick, body.label))
    end
  end
  bodies = alive
  for _, entity in ipairs(self.room:all()) do
    report_changes(tick, track(entity))
  end
  report_camera(tick)
  if update then
    update(self, dt)
  end
end

for event in EVENTS:gmatch("%S+") do
  corbel.on(event, function()
    print(("%d event %s"):format(corbel.tick(), event))
  end)
end

corbel.on("room_entered", function(room)
  print(("%d room %s"):format(corbel.tick(), room.id))
end)

return game
