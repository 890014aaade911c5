-- The entities that a scene directs. An actor's state stops updating until the scene ends, or until
-- something puts it in another state.
local bodies = require "kit.physics.bodies"
local clock = require "runtime.clock"
local entities = require "runtime.entities"
local fsm = require "runtime.fsm"
local looks = require "runtime.looks"
local native = require "native"
local owners = require "runtime.owners"
local rooms = require "runtime.rooms"

local actors = {}

local DEEPEST_DROP = 16384

---@param who any an entity or its name
---@return corbel.Entity
function actors.find(who)
  if type(who) == "string" then
    local named = entities.get(who) or who == "player" and rooms.current.self.player
    return named or error(("there is no entity named '%s' in this room"):format(who))
  elseif not native.is_entity(who) then
    error("an actor must be an entity or its name, not " .. type(who))
  end
  return owners.of(who).self
end

---@param run kit.Run
---@param actor corbel.Entity
---@return runtime.Entity
function actors.take(run, actor)
  local record = owners.of(actor)
  local states = record.def.states or {}
  -- The actor may be in a state that lasts only while it is updated, such as a dash.
  if actor == rooms.current.self.player and states.idle and record.state ~= "dead" then
    fsm.switch(record, "idle")
  end
  run.actors[actor], actor.vx = record.state, 0
  return record
end

---@param run kit.Run
---@param record runtime.Entity
local function release(run, record)
  if run.actors[record.self] == record.state then
    record.self.vx = 0
    looks.show(record.self, record.state or "idle")
  end
  run.actors[record.self] = nil
  fsm.adopt(record)
end

---Runs before each tick's updates, as a reload gives a state its update back.
---@param run kit.Run
function actors.hold(run)
  for actor, state in pairs(run.actors) do
    local record = owners.find(actor)
    if not record then
      run.actors[actor] = nil
    elseif record.state == state then
      fsm.suspend(record)
    else
      release(run, record)
    end
  end
end

---@param run kit.Run
function actors.release_all(run)
  for actor in pairs(run.actors) do
    local record = owners.find(actor)
    if record then
      release(run, record)
    end
  end
end

---One tick of a walk, whose pace ignores the time scale as the scene's clock does.
---@param actor corbel.Entity
---@param mark integer
---@param speed number
function actors.stride(actor, mark, speed)
  local left = mark - actor.x
  actor.facing = left == 0 and actor.facing or left < 0 and -1 or 1
  local step = math.min(math.abs(left), speed * clock.TICK)
  actor.vx = actor.facing * step / math.max(clock.dt, clock.TICK / 16)
  looks.show(actor, "move")
end

---Puts an actor that has weight on the floor below it, if the room has one.
---@param actor corbel.Entity
local function drop(actor)
  local room, below = rooms.current.bounds, actor:box()
  below.y, below.h = actor.y, math.min(room.y + room.h - actor.y, DEEPEST_DROP)
  local falls = actor.gravity > 0 and below.h > 0 and not native.body_supported(actor, 0, 0)
  if falls and corbel.physics.terrain(below, "floor") then
    native.body_move(actor, 0, below.h)
    actor.vy = 0
  end
end

---A skipped walk, which goes down each step on the way as the watched one would.
---@param actor corbel.Entity
---@param mark integer
function actors.hurry(actor, mark)
  local record, room = owners.of(actor), rooms.current.bounds
  local body_type = (record.body or {}).type or bodies.of_kind(record.kind).type or "actor"
  if body_type ~= "actor" then
    return
  end
  local way = mark < actor.x and -1 or 1
  drop(actor)
  for _ = 1, math.min(math.abs(mark - actor.x), room.w) do
    if not native.body_move(actor, way, 0) then
      return
    end
    drop(actor)
  end
end

---Covers what is left of a walk, as far as walls allow.
---@param actor corbel.Entity
---@param mark integer
function actors.arrive(actor, mark)
  if mark ~= actor.x then
    native.body_move(actor, mark - actor.x, 0)
  end
  actor.vx = 0
  looks.show(actor, "idle")
end

return actors
