-- Makes the `scene` that a cutscene's function is given. Its methods for the camera and for
-- dialogue are in camera_steps.lua and speech_steps.lua, and the rest are here.
local actors = require "kit.cutscene.actors"
local camera_steps = require "kit.cutscene.camera_steps"
local native = require "native"
local owners = require "runtime.owners"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local skipping = require "kit.cutscene.skipping"
local speech_steps = require "kit.cutscene.speech_steps"
local tables = require "runtime.tables"
local timing = require "kit.cutscene.timing"

local scene = {}

local FADE_TIME, WALK_SPEED = 0.5, 80

---@type table<string, fun(run: kit.Run, ...: any): any>
local steps = tables.merge(camera_steps, speech_steps)

function steps.wait(run, seconds)
  -- At least a tick, so that a loop around it lets the world move.
  timing.span(run, math.max(1, timing.ticks_in(seconds)))
end

function steps.walk(run, who, x, speed)
  local actor = actors.find(who)
  local mark = math.floor(schema.expect(x, "number", "x") + 0.5)
  speed = schema.expect(speed or WALK_SPEED, "positive", "the speed")
  actors.take(run, actor)
  timing.span(run, timing.ticks_in(math.abs(mark - actor.x) / speed), function(share)
    if owners.find(actor) and share < 1 then
      actors.stride(actor, mark, speed)
    elseif owners.find(actor) then
      if run.skipping then
        actors.hurry(actor, mark)
      end
      actors.arrive(actor, mark)
    end
  end)
end

function steps.animate(run, who, clip, seconds)
  local actor = actors.find(who)
  local record = actors.take(run, actor)
  native.look_play(record.look, clip, true)
  timing.span(run, timing.ticks_in(seconds or select(4, native.look_clip(record.look))))
end

function steps.skippable(run, allowed)
  run.unskippable = not schema.expect(allowed, "boolean", "skippable's argument") or nil
  if not allowed then
    skipping.stop(run)
  end
end

function steps.fade(run, darkness, seconds)
  local to = darkness == "out" and 1 or darkness == "in" and 0 or darkness
  if type(to) ~= "number" or not (to >= 0 and to <= 1) then
    error(('fade takes "out", "in" or a number from 0 to 1, not %s'):format(tostring(darkness)))
  end
  local from = run.darkness
  timing.span(run, timing.ticks_in(seconds or FADE_TIME), function(share)
    run.darkness = from + (to - from) * share
  end)
end

function steps.bars(run, shown)
  run.bars = schema.expect(shown, "boolean", "bars' argument")
end

---@param run kit.Run
---@param part thread
---@return integer? due nil once it has ended
local function resume_part(run, part)
  run.speaking = part
  local due = native.resume(part)
  return coroutine.status(part) ~= "dead" and (math.tointeger(due) or run.now + 1) or nil
end

function steps.together(run, ...)
  local parts, own = {}, coroutine.running()
  for index = 1, select("#", ...) do
    local part = schema.expect(select(index, ...), "function", "each part of together")
    parts[index] = coroutine.create(function()
      part(run.scene)
    end)
  end
  while true do
    local soonest
    for _, part in ipairs(parts) do
      if coroutine.status(part) ~= "dead" and not run.over then
        local due = resume_part(run, part)
        soonest = due and math.min(due, soonest or due) or soonest
      end
    end
    run.speaking = own
    if not soonest and not run.over then
      return
    end
    coroutine.yield(soonest)
  end
end

---@param run kit.Run
---@return corbel.Scene
function scene.new(run)
  local self = {}
  run.scene = self
  for name, step in pairs(steps) do
    self[name] = function(given, ...)
      if given ~= self then
        error(("call this with a colon: scene:%s(...)"):format(name))
      elseif coroutine.running() ~= run.speaking then
        error(
          ("scene:%s belongs in its own cutscene, and not in a timer or a handler"):format(name)
        )
      elseif run.over then
        coroutine.yield()
      end
      return step(run, ...)
    end
  end
  return setmetatable(self, {
    __index = function(_, name)
      error(problems.unknown("scene function", name, steps))
    end,
  })
end

return scene
