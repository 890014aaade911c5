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

local by_self, state_time = owners.by_self, fsm.methods.state_time

local KEYS = {
  use = "string",
  time = "nonnegative|function",
  enter = "function",
  update = "function",
  exit = "function",
}

-- With no room to walk either way, it would otherwise turn on every tick.
local TURN_INTERVAL = 0.3
local SLACK = clock.SLACK

---@class kit.Transition
---@field holds fun(self: corbel.Entity): any
---@field to string
---@field turn? boolean

---@param tests (fun(self: corbel.Entity): any)[]
---@return fun(self: corbel.Entity): any
local function all_of(tests)
  if #tests == 1 then
    return tests[1]
  end
  return function(self)
    for index = 1, #tests do
      if not tests[index](self) then
        return false
      end
    end
    return true
  end
end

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
  return { holds = all_of(tests), to = given[2], turn = given.turn }
end

---Turns it round, or holds it still if it has only just turned.
---@param self corbel.Entity
---@return boolean turned
local function turn(self)
  local mind, now = senses.mind(self), clock.time + SLACK
  if now < mind.turned_at + TURN_INTERVAL then
    self.vx = now < mind.recoil_until and self.vx or 0
    return false
  end
  self.facing, mind.turned_at = -self.facing, clock.time
  return true
end

---@param self corbel.Entity
---@param behaviour kit.Behaviour
---@param mind kit.Mind
local function keep_pace(self, behaviour, mind)
  if not behaviour.airborne and clock.time + SLACK >= mind.recoil_until then
    local speed = behaviour.speed
    self.vx = speed and self.facing * self[speed] or 0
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
  local behaviour = behaviours[given.use or name]
  if own and not given.use and (not behaviour or behaviour.by_request) then
    behaviour = behaviours.stand
  elseif not behaviour and not given.use then
    -- With nothing of its own but transitions, a name close to a shared state's is likely a typo.
    local suggestion = problems.suggestion(name, behaviours)
    if suggestion ~= "" then
      error(("unknown shared state '%s'%s If not, give it `use`"):format(name, suggestion))
    end
    behaviour = behaviours.stand
  end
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

  -- Crowds run this, so what cannot change is looked up once, and the usual case makes few calls.
  local own_time, time_field, own_update = given.time, behaviour.time, given.update
  local shared_update, mortal = behaviour.update, name ~= "dead"

  function state.update(self, dt)
    local record, hp = by_self[self] or owners.of(self), self.hp
    local mind = record.mind or senses.mind(self)
    if mortal and (record.killed or hp ~= record.living_hp) then
      if damage.notice_death(record) then
        return nil
      end
      record.living_hp = hp
    end
    if own_time or time_field then
      local time = own_time or self[time_field]
      time = type(time) == "function" and time(self) or time
      mind.done = mind.done or time and state_time(self) >= time
    end
    keep_pace(self, behaviour, mind)
    -- Each step may have ended the state: a blow can be answered at once.
    local wanted = nil
    if shared_update then
      shared_update(self, mind)
    end
    if own_update and record.self and record.state == name then
      wanted = own_update(self, dt)
    end
    if wanted or not record.self or record.state ~= name then
      return wanted or nil
    end
    for index = 1, #transitions do
      local transition = transitions[index]
      if transition.holds(self) then
        return (not transition.turn or turn(self)) and transition.to or nil
      end
    end
  end

  return state
end

return states
