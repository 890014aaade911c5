-- The methods of the `scene` that a cutscene's function is given. Those that take time count it on
-- the scene's own clock, which jumps ahead when the scene is skipped.
local actors = require "kit.cutscene.actors"
local audio = require "runtime.audio"
local clock = require "runtime.clock"
local dialogue = require "kit.cutscene.dialogue"
local entities = require "runtime.entities"
local native = require "native"
local owners = require "runtime.owners"
local problems = require "runtime.problems"
local rails = require "kit.director.rails"
local rooms = require "runtime.rooms"
local scene_camera = require "kit.director.scene_camera"
local schema = require "runtime.schema"
local shakes = require "kit.director.shakes"
local skipping = require "kit.cutscene.skipping"
local tables = require "runtime.tables"

local scene = {}

local PAN_TIME, FADE_TIME, WALK_SPEED = 1, 0.5, 80
local LEAST_ZOOM, MOST_ZOOM = 1 / 16, 16
local MOST_ROLL = 1 << 24
local MOST_TICKS = 1 << 40
local CHOOSE_OPTIONS = { speaker = "string", portrait = "string|table", clip = "string" }
local SAY_OPTIONS = tables.merge(CHOOSE_OPTIONS, { seconds = "nonnegative" })

---@param seconds any
---@return integer
local function ticks_in(seconds)
  schema.expect(seconds, "nonnegative", "the seconds")
  return math.ceil(math.min(seconds / clock.TICK - 1e-6, MOST_TICKS))
end

---Waits for some ticks, and on each calls `each` with the share of the time that has passed, ending
---with 1. It yields the tick at which it ends, which is as far as a skip may jump.
---@param run kit.Run
---@param ticks integer
---@param each? fun(share: number)
local function span(run, ticks, each)
  local start = run.now
  while run.now < start + ticks do
    if each then
      each((run.now - start) / ticks)
    end
    coroutine.yield(start + ticks)
  end
  if each then
    each(1)
  end
end

---@param from number
---@param to number
---@param share number
---@return number
local function ease(from, to, share)
  return from + (to - from) * share * share * (3 - 2 * share)
end

---@param who any an entity or its name
---@return corbel.Entity
local function find_actor(who)
  if type(who) == "string" then
    local named = entities.get(who) or who == "player" and rooms.current.self.player
    return named or error(("there is no entity named '%s' in this room"):format(who))
  elseif not native.is_entity(who) then
    error("an actor must be an entity or its name, not " .. type(who))
  end
  return owners.of(who).self
end

---@type table<string, fun(run: kit.Run, ...: any): any>
local steps = {}

function steps.wait(run, seconds)
  -- At least a tick, so that a loop around it lets the world move.
  span(run, math.max(1, ticks_in(seconds)))
end

function steps.pan(run, x, y, seconds)
  local subject = (type(x) == "string" or native.is_entity(x)) and find_actor(x)
  if subject then
    x, y, seconds = 0, 0, y
  end
  schema.expect(x, "number", "x")
  schema.expect(y, "number", "y")
  local shot = run.shot
  local from_x, from_y = scene_camera.reachable(shot.x, shot.y, shot.zoom)
  scene_camera.set_aimed(true)
  span(run, ticks_in(seconds or PAN_TIME), function(share)
    if subject and owners.find(subject) then
      x, y = subject.x, subject.y - subject.h / 2
    end
    local to_x, to_y = scene_camera.reachable(x, y, shot.zoom)
    shot.x, shot.y = ease(from_x, to_x, share), ease(from_y, to_y, share)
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
  span(run, ticks_in(seconds or PAN_TIME), function(share)
    local along = ease(-before, length, share)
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
  span(run, ticks_in(seconds or PAN_TIME), function(share)
    scene_camera.set_roll(ease(from, angle, share))
  end)
end

function steps.zoom(run, zoom, seconds)
  if schema.expect(zoom, "number", "the zoom") < LEAST_ZOOM or zoom > MOST_ZOOM then
    error(("the zoom must be from %s to %s, not %s"):format(LEAST_ZOOM, MOST_ZOOM, zoom))
  end
  local shot = run.shot
  local from = select(3, scene_camera.reachable(shot.x, shot.y, shot.zoom))
  local to = select(3, scene_camera.reachable(shot.x, shot.y, zoom))
  span(run, ticks_in(seconds or PAN_TIME), function(share)
    shot.zoom = 1 / ease(1 / from, 1 / to, share)
  end)
end

function steps.walk(run, who, x, speed)
  local actor = find_actor(who)
  local mark = math.floor(schema.expect(x, "number", "x") + 0.5)
  speed = schema.expect(speed or WALK_SPEED, "positive", "the speed")
  actors.take(run, actor)
  span(run, ticks_in(math.abs(mark - actor.x) / speed), function(share)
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
  local actor = find_actor(who)
  local record = actors.take(run, actor)
  native.look_play(record.look, clip, true)
  span(run, ticks_in(seconds or select(4, native.look_clip(record.look))))
end

---@param run kit.Run
---@param page kit.Line
---@param ticks integer until a timed page closes; for any other, how far a skip moves the clock
local function show_page(run, page, ticks)
  local due = run.now + ticks
  run.line = page
  repeat
    coroutine.yield(due)
    local dismissed = not run.skipping and dialogue.advance(page)
  until dismissed or run.now >= due and (run.skipping or page.timed)
  run.line = run.line ~= page and run.line or nil
end

---@param text any
---@param options corbel.SayOptions
---@return kit.Line[] pages
---@return integer typing_ticks
local function pages_of(text, options)
  if options.portrait then
    local _, clips = native.art_load(options.portrait)
    if options.clip and not clips[options.clip] then
      error(problems.unknown("clip", options.clip, clips))
    end
  end
  text = tostring(schema.expect(text, "string|number", "the text"))
  return dialogue.pages(text, options)
end

function steps.say(run, text, options)
  options = schema.expect(options or {}, "table", "say's second argument")
  schema.expect_options(options, SAY_OPTIONS, "say")
  local pages, typing_left = pages_of(text, options)
  local ticks_left = options.seconds and ticks_in(options.seconds) or typing_left
  for index, page in ipairs(pages) do
    local share = index < #pages and page.typing_ticks / math.max(typing_left, 1) or 1
    local ticks = math.floor(ticks_left * share + 0.5)
    ticks_left, typing_left = ticks_left - ticks, typing_left - page.typing_ticks
    show_page(run, page, ticks)
  end
end

---@return integer chosen
function steps.choose(run, text, answers, options)
  options = schema.expect(options or {}, "table", "choose's third argument")
  schema.expect_options(options, CHOOSE_OPTIONS, "choose")
  for index = 1, math.max(1, #schema.expect(answers, "table", "the list of answers")) do
    schema.expect(answers[index], "string|number", "answer " .. index)
  end
  local pages = pages_of(text, options)
  local last = pages[#pages]
  dialogue.offer(last, answers)
  for index = 1, #pages - 1 do
    show_page(run, pages[index], pages[index].typing_ticks)
  end
  last.age = run.skipping and last.typing_ticks or 0
  repeat
    -- Another part of a `together` may have shown a line of its own meanwhile.
    run.line = last
    skipping.stop(run)
    coroutine.yield(run.now + 1)
  until dialogue.advance(last)
  run.line = run.line ~= last and run.line or nil
  audio.play_kit("menu_select")
  return last.selected
end

function steps.skippable(run, allowed)
  run.unskippable = not schema.expect(allowed, "boolean", "skippable's argument") or nil
  if not allowed then
    skipping.stop(run)
  end
end

function steps.shake(run, shake, changes)
  if not run.skipping then
    shakes.start(shake or "rumble", changes)
  end
end

function steps.fade(run, darkness, seconds)
  local to = darkness == "out" and 1 or darkness == "in" and 0 or darkness
  if type(to) ~= "number" or not (to >= 0 and to <= 1) then
    error(('fade takes "out", "in" or a number from 0 to 1, not %s'):format(tostring(darkness)))
  end
  local from = run.darkness
  span(run, ticks_in(seconds or FADE_TIME), function(share)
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
