-- Plays cutscenes one at a time. A scene takes over the input and the camera, and gives them back
-- however it ends.
local actors = require "kit.cutscene.actors"
local audio = require "runtime.audio"
local bytecode = require "kit.cutscene.bytecode"
local clock = require "runtime.clock"
local dialogue = require "kit.cutscene.dialogue"
local input = require "runtime.input"
local markup = require "runtime.markup"
local native = require "native"
local owners = require "runtime.owners"
local problems = require "runtime.problems"
local public = require "runtime.public"
local scene = require "kit.cutscene.scene"
local scene_camera = require "kit.director.scene_camera"
local schema = require "runtime.schema"
local screen = require "kit.cutscene.screen"
local skipping = require "kit.cutscene.skipping"
local style = require "kit.cutscene.style"

---@class kit.Cutscene: runtime.System
local cutscene = { game_keys = { dialogue = "table" }, room_keys = { cutscenes = "table" } }

input.declare("skip", { "key:Tab", "pad:back" })

---@class kit.Run one playing of a scene
---@field owner table the room or the entity in whose `cutscenes` it is
---@field name string
---@field arguments table
---@field began integer the first tick to undo, to play it again
---@field body function
---@field thread thread
---@field speaking? thread the coroutine that may call the scene: `thread`, or a part of `together`
---@field now integer ticks on the scene's own clock, which jumps ahead when it is skipped
---@field skipping? boolean
---@field unskippable? boolean
---@field stalled? boolean a skip has used up a tick's waits, so the scene is in a loop
---@field input_reads? integer how many times the scene has read the input during this skip
---@field over? boolean
---@field shot { x: number, y: number, zoom: number } where it has asked the camera to be
---@field actors table<corbel.Entity, string|false> the entities that it directs, with their states
---@field scene? corbel.Scene
---@field line? kit.Line
---@field darkness number
---@field bars boolean

---@type { run?: kit.Run, queue: kit.Run[] }
local kept = corbel.keep("kit.cutscene", { queue = {} })
local ticking = false

---@param run kit.Run
---@return function?
local function newest_body(run)
  local body = owners.find(run.owner) and (run.owner.cutscenes or {})[run.name]
  return type(body) == "function" and body or nil
end

---@param run kit.Run
---@param body function
local function begin(run, body)
  input.borrow("cutscene", true)
  scene_camera.begin()
  local x, y, zoom = scene_camera.shot()
  -- A console line runs after its tick. Going back to before that tick would undo the line too, and
  -- nothing would start the scene again.
  local from_console = not ticking and corbel.tick() > 0
  run.began, run.body, run.now = corbel.tick() + (from_console and 1 or 0), body, 0
  run.shot, run.actors, run.darkness, run.bars = { x = x, y = y, zoom = zoom }, {}, 0, true
  run.thread = coroutine.create(function()
    run.body = newest_body(run) or body
    run.body(run.owner, scene.new(run), table.unpack(run.arguments, 1, run.arguments.n))
  end)
  kept.run = run
  native.hold_tick(run.began)
end

---Ends the scene that is running, and begins the next if one is waiting.
local function advance()
  local run = kept.run
  if run then
    run.over, kept.run = true, nil
    actors.release_all(run)
  end
  while kept.queue[1] do
    local waiting = table.remove(kept.queue, 1)
    local body = newest_body(waiting)
    if body then
      return begin(waiting, body)
    end
  end
  input.borrow("cutscene", false)
  scene_camera.finish()
  native.hold_tick()
end

local function abandon()
  kept.queue = {}
  if kept.run then
    advance()
  end
end

---@param owner table a room or an entity, with `cutscenes`
---@param name string
function cutscene.play(owner, name, ...)
  native.changing()
  owners.of(owner)
  schema.expect(name, "string", "the cutscene's name")
  local run = { owner = owner, name = name, arguments = table.pack(...) }
  if not newest_body(run) then
    error(problems.unknown("cutscene", name, owner.cutscenes or {}))
  end
  for _, other in pairs { kept.run, table.unpack(kept.queue) } do
    if other.owner == owner and other.name == name then
      return
    end
  end
  table.insert(kept.queue, run)
  if not kept.run then
    advance()
  end
end

---@return string?
function cutscene.playing()
  return kept.run and kept.run.name
end

function cutscene.skip()
  native.changing()
  if kept.run then
    skipping.begin(kept.run)
  end
end

public.add(
  "corbel.Room",
  { play = cutscene.play, playing = cutscene.playing, skip = cutscene.skip }
)
public.add("corbel.Game", { playing = cutscene.playing, skip = cutscene.skip })

---Skipping jumps the scene's clock from one wait's end to the next, so that the parts of a
---`together` have their effects in the order that they would have had them.
---@param run kit.Run
local function step(run)
  run.stalled = nil
  for _ = 1, skipping.MOST_WAITS_AT_ONCE do
    audio.muted = run.skipping
    run.speaking = run.thread
    local reads = input.reads()
    local due = native.resume(run.thread)
    if run.over or coroutine.status(run.thread) == "dead" then
      return
    elseif run.skipping and input.reads() ~= reads then
      skipping.note_input_read(run)
    end
    if run.skipping and input.borrowers.menu and clock.paused then
      -- The scene has opened a menu, and what follows may depend on the player's choice there.
      skipping.stop(run)
    end
    run.now = run.skipping and math.max(math.tointeger(due) or 0, run.now + 1) or run.now + 1
    if not run.skipping then
      return
    end
  end
  run.stalled = true
end

local STEP_GUARD = {
  __close = function(_, failure)
    audio.muted = nil
    if failure then
      abandon()
    end
  end,
}

function cutscene.begin_tick()
  ticking = true
  if kept.run then
    actors.hold(kept.run)
  end
end

function cutscene.scripts()
  local run = kept.run
  if not run then
    return
  elseif not owners.find(run.owner) then
    return advance()
  end
  skipping.follow_input(run)
  local _ <close> = setmetatable({}, STEP_GUARD)
  step(run)
  if run.over then
    return
  elseif coroutine.status(run.thread) == "dead" then
    advance()
  else
    scene_camera.aim(scene_camera.reachable(run.shot.x, run.shot.y, run.shot.zoom))
  end
end

---@param arrival? runtime.Arrival
function cutscene.room_layout(_, arrival)
  if arrival then
    abandon()
    screen.change_room(arrival)
  end
end

---@param real_dt number
function cutscene.animate(_, real_dt)
  ticking = false
  screen.update(kept.run, real_dt)
end

function cutscene.draw()
  screen.draw(kept.run)
end

---@param stalled boolean a tick has failed, perhaps in old code that only the coroutine still holds
function cutscene.go_back_to(stalled)
  local run = kept.run
  if
    run and (stalled or owners.find(run.owner) and not bytecode.same(run.body, newest_body(run)))
  then
    return run.began <= corbel.tick() and run.began or nil
  end
end

---@param def table
---@param place runtime.Place
function cutscene.configure(def, place)
  style.configure(def.dialogue, place:at("dialogue"))
  dialogue.declare_click()
end

---@param words string
---@return string?
function cutscene.check_words(words)
  for _, change in ipairs((select(2, markup.split(words)))) do
    if change.color and not style.word_color(change.color) then
      return "has an " .. problems.unknown("colour", change.color, style.current.colors)
    end
  end
end

---@param room runtime.Room
function cutscene.check_room(room)
  local scenes = room.def.cutscenes
  for name, body in pairs(type(scenes) == "table" and scenes or {}) do
    schema.check(room.place:at("cutscenes"):at(name), body, "function", tostring(name))
  end
end

corbel.on("player_died", abandon)

return cutscene
