-- The methods of a scene that move the camera.
local actors = require "kit.cutscene.actors"
local native = require "native"
local owners = require "runtime.owners"
local problems = require "runtime.problems"
local rails = require "kit.director.rails"
local rooms = require "runtime.rooms"
local scene_camera = require "kit.director.scene_camera"
local schema = require "runtime.schema"
local shakes = require "kit.director.shakes"
local timing = require "kit.cutscene.timing"

---@type table<string, fun(run: kit.Run, ...: any): any>
local steps = {}

local PAN_TIME = 1
local LEAST_ZOOM, MOST_ZOOM = 1 / 16, 16
local MOST_ROLL = 1 << 24

function steps.pan(run, x, y, seconds)
  local subject = (type(x) == "string" or native.is_entity(x)) and actors.find(x)
  if subject then
    x, y, seconds = 0, 0, y
  end
  schema.expect(x, "number", "x")
  schema.expect(y, "number", "y")
  local shot = run.shot
  local from_x, from_y = scene_camera.reachable(shot.x, shot.y, shot.zoom)
  scene_camera.set_aimed(true)
  timing.span(run, timing.ticks_in(seconds or PAN_TIME), function(share)
    if subject and owners.find(subject) then
      x, y = subject.x, subject.y - subject.h / 2
    end
    local to_x, to_y = scene_camera.reachable(x, y, shot.zoom)
    shot.x, shot.y = timing.ease(from_x, to_x, share), timing.ease(from_y, to_y, share)
  end)
  -- Zooming in later may bring the point itself within reach.
  shot.x, shot.y = x, y
  scene_camera.set_aimed(subject ~= rooms.player())
end

---@param rail any a list of points, or the name of a room's camera that has one
---@return corbel.Point[]
local function find_rail(rail)
  if type(rail) ~= "string" then
    return assert(rails.check(problems.labelled(problems.CALLER, "camera 'cutscene'"), rail))
  end
  local by_name = {}
  for _, camera in ipairs(rooms.current.camera_layout.cameras) do
    by_name[camera.name] = camera.rail
  end
  return by_name[rail] or error(problems.unknown("rail", rail, by_name))
end

function steps.rail(run, rail, seconds)
  local points, shot = find_rail(rail), run.shot
  local from_x, from_y = scene_camera.reachable(shot.x, shot.y, shot.zoom)
  local lead_in = { { x = from_x, y = from_y }, points[1] }
  local before = select(3, native.camera_along(lead_in, 0))
  local length = select(3, native.camera_along(points, 0))
  scene_camera.set_aimed(true)
  timing.span(run, timing.ticks_in(seconds or PAN_TIME), function(share)
    local along = timing.ease(-before, length, share)
    if along < 0 then
      shot.x, shot.y = native.camera_along(lead_in, math.max(1 + along / before, 0))
    else
      shot.x, shot.y = native.camera_along(points, math.min(along / length, 1))
    end
  end)
end

function steps.roll(run, angle, seconds)
  schema.expect(angle, "number", "camera 'cutscene': the roll")
  if angle < -MOST_ROLL or angle > MOST_ROLL then
    error(("camera 'cutscene': the roll must be from %d to %d"):format(-MOST_ROLL, MOST_ROLL))
  end
  local from = scene_camera.roll()
  timing.span(run, timing.ticks_in(seconds or PAN_TIME), function(share)
    scene_camera.set_roll(timing.ease(from, angle, share))
  end)
end

function steps.zoom(run, zoom, seconds)
  if schema.expect(zoom, "number", "the zoom") < LEAST_ZOOM or zoom > MOST_ZOOM then
    error(("the zoom must be from %s to %s, not %s"):format(LEAST_ZOOM, MOST_ZOOM, zoom))
  end
  local shot = run.shot
  local from = select(3, scene_camera.reachable(shot.x, shot.y, shot.zoom))
  local to = select(3, scene_camera.reachable(shot.x, shot.y, zoom))
  timing.span(run, timing.ticks_in(seconds or PAN_TIME), function(share)
    shot.zoom = 1 / timing.ease(1 / from, 1 / to, share)
  end)
end

function steps.shake(run, shake, changes)
  if not run.skipping then
    shakes.start(shake or "rumble", changes)
  end
end

return steps
