-- Makes a state of the FSM out of a shared behaviour, a kind's own functions and its transitions.
local alerts = require "kit.enemies.alerts"
local behaviours = require "kit.enemies.behaviours"
local clock = require "runtime.clock"
local damage = require "kit.damage"
local fsm = require "runtime.fsm"
local owners = require "runtime.owners"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local senses = require "kit.enemies.senses"

local states = {}

local KEYS = {
  use = "string",
  time = "nonnegative|function",
  enter = "function",
  update = "function",
  exit = "function",
}

-- With no room to walk either way, it would otherwise turn on every tick.
local TURN_INTERVAL = 0.3

---@class kit.Transition
---@field tests (fun(self: corbel.Entity): any)[] all must hold
---@field to string
---@field turn? boolean

---@param given any
---@param state string
---@return kit.Transition
local function read_transition(given, state)
  local what = ("in state '%s', a transition"):format(state)
  if type(given) ~= "table" or type(given[2]) ~= "string" then
    error(what .. ' must be { condition, state }, such as { "near", "detected" }')
  end
  local condition = schema.expect(given[1], "string|function", what .. "'s condition")
  local tests = { type(condition) == "function" and condition or nil }
  for word in (type(condition) == "string" and condition or ""):gmatch("%S+") do
    tests[#tests + 1] = senses.conditions[word]
      or error(
        ("in state '%s': %s"):format(state, problems.unknown("condition", word, senses.conditions))
      )
  end
  return { tests = tests, to = given[2], turn = given.turn }
end

---Turns it round, or holds it still if it has only just turned.
---@param self corbel.Entity
---@return boolean turned
local function turn(self)
  local mind, now = senses.mind(self), clock.time + clock.SLACK
  if now < mind.turned_at + TURN_INTERVAL then
    self.vx = now < mind.recoil_until and self.vx or 0
    return false
  end
  self.facing, mind.turned_at = -self.facing, clock.time
  return true
end

---@param self corbel.Entity
---@param transitions kit.Transition[]
---@return string?
local function next_state(self, transitions)
  for index = 1, #transitions do
    local transition, holds = transitions[index], true
    for test = 1, #transition.tests do
      holds = holds and transition.tests[test](self)
    end
    if holds then
      return (not transition.turn or turn(self)) and transition.to or nil
    end
  end
end

---@param self corbel.Entity
---@param behaviour kit.Behaviour
---@param mind kit.Mind
local function keep_pace(self, behaviour, mind)
  if not behaviour.airborne and clock.time + clock.SLACK >= mind.recoil_until then
    self.vx = behaviour.speed and self.facing * self[behaviour.speed] or 0
  end
end

---@param name string
---@param given corbel.EnemyState
---@return kit.Behaviour
---@return kit.Transition[]
local function read(name, given)
  local transitions, options = {}, {}
  for key, value in pairs(schema.expect(given, "table", ("state '%s'"):format(name))) do
    if math.type(key) == "integer" then
      transitions[#transitions + 1] = read_transition(value, name)
    else
      options[key] = value
    end
  end
  schema.expect_options(options, KEYS, ("state '%s'"):format(name))
  local own = given.time or given.enter or given.update
  local behaviour = behaviours[given.use or name] or not given.use and own and behaviours.stand
  return behaviour or error(problems.unknown("shared state", given.use or name, behaviours)),
    transitions
end

---@param name string
---@param given corbel.EnemyState
---@return corbel.State
function states.build(name, given)
  local behaviour, transitions = read(name, given)
  local state = { behaviour = behaviour, transitions = transitions, exit = given.exit }

  function state.enter(self)
    local mind = senses.mind(self)
    mind.done, mind.began = false, false
    keep_pace(self, behaviour, mind)
    if behaviour.enter then
      behaviour.enter(self, mind)
    end
    if given.enter then
      given.enter(self)
    end
    if behaviour.alert ~= nil and owners.find(self) and self.alerts then
      alerts.set(self, behaviour.alert)
    end
  end

  function state.update(self, dt)
    local record, mind = owners.of(self), senses.mind(self)
    if name ~= "dead" and damage.notice_death(record) then
      return nil
    end
    local time = given.time or behaviour.time and self[behaviour.time]
    time = type(time) == "function" and time(self) or time
    mind.done = mind.done or time and fsm.methods.state_time(self) >= time
    keep_pace(self, behaviour, mind)
    if behaviour.update then
      behaviour.update(self, mind)
    end
    -- Each step may have ended the state: a blow can be answered at once.
    local wanted = record.self and record.state == name and given.update and given.update(self, dt)
    return wanted or record.self and record.state == name and next_state(self, transitions) or nil
  end

  return state
end

return states
