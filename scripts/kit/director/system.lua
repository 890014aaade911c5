-- Plugs the director into the runtime: its hooks, the events that it hears, and `corbel.camera`.
local areas = require "kit.director.areas"
local public = require "runtime.public"
local director = require "kit.director"
local game = require "runtime.game"
local hops = require "kit.director.hops"
local native = require "native"
local passage = require "kit.director.passage"
local profiles = require "kit.director.profiles"
local rig = require "kit.director.rig"
local room_cameras = require "kit.director.room_cameras"
local rooms = require "runtime.rooms"
local scene_camera = require "kit.director.scene_camera"
local step = require "kit.director.step"
local settings = require "kit.director.settings"
local shakes = require "kit.director.shakes"
local shots = require "kit.director.shots"
local zones = require "kit.director.zones"

---@type runtime.System
local system = {
  game_keys = { camera = "table", blends = "table", blend_pairs = "table", shakes = "table" },
}

function system.configure(def, place)
  settings.configure(def.camera, place:at("camera"))
  profiles.configure(def, place)
  shakes.configure(def.shakes, place:at("shakes"))
end

local function start_afresh()
  shots.reset()
  scene_camera.reset()
  areas.reset()
end

function system.room_layout(room, arrival)
  native.camera_resolution(game.width, game.height)
  room.camera_layout = zones.read(room)
  if not arrival then
    areas.reloaded()
    rig.reloaded()
    return
  end
  local still_dead = arrival.how == "edge" and shots.state.dead or nil
  start_afresh()
  shots.state.dead = still_dead
  room_cameras.reset()
  rig.change_room(arrival.how == "edge" and arrival.shift or nil)
end

function system.check_room(room)
  zones.read(room)
end

function system.trigger_fired(_, name)
  local switch = rooms.current.camera_layout.switches[name]
  if switch then
    areas.switch(switch, rooms.player(), name)
  end
end

function system.direct(dt)
  step.run(dt)
  scene_camera.update()
end

function system.room_leaving(room, arrival)
  passage.leave(room, arrival)
  hops.leave(room, arrival)
end

system.camera = rig.tick
system.crossing = rig.crossing

-- There is a view before the first tick, for a frame drawn then and for scripts that ask.
function system.room_entered(_, arrival)
  if arrival.how == "start" then
    system.direct(0, 0)
    rig.tick(0)
  end
end

function system.trace(line)
  local x, y, w, h, weight, roll = native.camera_shot()
  local live = rig.live() or {}
  line.camera = {
    live = live.name or native.null,
    area = live.area or native.null,
    blend = weight or native.null,
    x = x,
    y = y,
    w = w,
    h = h,
    roll = roll ~= 0 and roll or nil,
    view = native.camera_view(),
  }
end

corbel.on("boss_fight_toggled", function(on, boss)
  director.boss(on and (boss or on))
end)

corbel.on("player_died", function()
  shots.state.dead = true
end)

corbel.on("player_respawned", function()
  -- A respawn that entered the room anew has done this, and `enter` may have asked for more since.
  if rig.settled() then
    start_afresh()
    rig.cut()
  end
end)

corbel.on("game_state_changed", function()
  shots.state.look_time = 0
end)

public.add("corbel.camera", require "kit.director.public")

return system
