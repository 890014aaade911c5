-- Entities' state machines. States are found by name, so a reload swaps them under a live entity.
local clock = require "runtime.clock"
local native = require "native"
local owners = require "runtime.owners"
local problems = require "runtime.problems"
local public = require "runtime.public"
local roster = require "runtime.roster"

local fsm = {}

local by_self = owners.by_self

local NO_STATES = {}
local PAST_STATES = 5

---@param record runtime.Entity
---@param name any
---@param blamed? function the update that asked, which has returned and so is not in the traceback
local function fail_unknown(record, name, blamed)
  local message = record.label .. ": " .. problems.unknown("state", name, record.def.states or {})
  if blamed then
    local chunk, first, last = native.defined_at(blamed)
    local line, found = 0, first
    for text in (native.source_text(chunk) or ""):gmatch("([^\n]*)\n?") do
      line = line + 1
      if line >= first and line <= last and text:find(tostring(name), 1, true) then
        found = line
        break
      end
    end
    error(("%s:%d: %s"):format(native.chunk_path(chunk), found, message), 0)
  end
  error(message)
end

---Keeps the state that is being left, for the overlay, in a ring of names and times.
---@param record runtime.Entity
local function remember_state(record)
  -- It starts with room for two states, since growing a table costs more than making it.
  local past = record.past_states or { false, false, false, false, count = 0 }
  local slot = past.count % PAST_STATES * 2
  past[slot + 1], past[slot + 2], past.count = record.state, record.entered_at, past.count + 1
  record.past_states = past
end

---@param record runtime.Entity
---@return { name: string, time: number }[] states with when each was entered, newest first
function fsm.last_states(record)
  local states = { record.state and { name = record.state, time = record.entered_at } or nil }
  local past = record.past_states or { count = 0 }
  for number = past.count - 1, math.max(past.count - PAST_STATES, 0), -1 do
    local slot = number % PAST_STATES * 2
    table.insert(states, { name = past[slot + 1], time = past[slot + 2] })
  end
  return states
end

---Leaves the current state and enters `name`, even if they are the same.
---@param record runtime.Entity
---@param name string
---@param blamed? function
function fsm.switch(record, name, blamed)
  local states, self = record.def.states, record.self
  local state = states and states[name]
  if not state then
    return fail_unknown(record, name, blamed)
  end
  local leaving = record.state and states[record.state]
  if record.state then
    remember_state(record)
  end
  if leaving and leaving.exit then
    self.state = record.state
    roster.set_state(record, false, record.state_update)
    leaving.exit(self)
    if not record.self then
      return
    end
  end
  self.state, record.entered_at = name, clock.time
  roster.set_state(record, name, state.update or false)
  if record.on_state then
    record.on_state(record, name)
  end
  if state.enter then
    state.enter(self)
  end
end

---After a spawn or a reload: takes up the newest code of the current state, or the initial one.
---@param record runtime.Entity
function fsm.adopt(record)
  local def = record.def
  local states = def.states or NO_STATES
  local current = record.state
  if current then
    if states[current] then
      roster.set_state(record, current, states[current].update or false)
      return
    end
    record.self.state = nil
    roster.set_state(record, false, false)
  end
  if def.initial then
    fsm.switch(record, rawget(record.self, "state") or def.initial)
  end
end

---Stops its state's update until the next switch or adopt.
---@param record runtime.Entity
function fsm.suspend(record)
  roster.set_state(record, record.state, false)
end

---Any update may remove or switch any entity, so each column is read just before its use.
---@param dt number
function fsm.update(dt)
  local records, selves, kind_updates = roster.records, roster.selves, roster.kind_updates
  local states, state_updates = roster.states, roster.state_updates
  for row = 1, #records do
    local self = selves[row] --[[@as corbel.Entity]]
    local update = kind_updates[row]
    if update then
      update(self, dt)
    end
    local state = states[row]
    if state and self.state ~= state then
      fsm.switch(records[row], self.state, state_updates[row] or update or nil)
    end
    update = state_updates[row]
    if update then
      local wanted = update(self, dt)
      if wanted and selves[row] and wanted ~= states[row] then
        fsm.switch(records[row], wanted, update)
      end
    end
  end
end

fsm.methods = {}

---@param self corbel.Entity
---@param name string
function fsm.methods.set_state(self, name)
  native.changing()
  fsm.switch(owners.of(self), name)
end

---@param self corbel.Entity
---@return number
function fsm.methods.state_time(self)
  return clock.time - (by_self[self] or owners.of(self)).entered_at + clock.SLACK
end

public.add("corbel.Entity", fsm.methods)

return fsm
