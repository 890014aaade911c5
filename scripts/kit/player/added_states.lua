-- States that a game adds to the player. A state's `when` says when it starts, and its `from` lists
-- the states that it can start from.
local abilities = require "kit.player.abilities"
local editions = require "runtime.editions"
local fsm = require "runtime.fsm"
local input = require "runtime.input"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local tables = require "runtime.tables"

local added_states = {}

local GROUPS = {
  grounded = { "idle", "move", "land", "crouch_idle", "crouch_move" },
  on_wall = { "wall_slide", "wall_grab", "wall_climb" },
}
local BY_DEFAULT = { "grounded", "in_air" }
local NONE = {}

---@alias kit.Openings table<string, string[]> for each state, the added ones that it may leave for

---@param kind runtime.Kind
---@param name string
---@param openings kit.Openings
local function open(kind, name, openings)
  local states, place = kind.def.states, kind.place:at("states"):at(name)
  local from = states[name].from or BY_DEFAULT
  local sound = schema.check(place:at("when"), states[name].when, "function", "when")
    and schema.check(place:at("from"), from, "string|table", "from")
  for _, group in ipairs(sound and tables.list_of(from) or {}) do
    if not GROUPS[group] and not states[group] then
      place:at("from"):report(problems.unknown("state", group, states))
    end
    for _, source in ipairs(GROUPS[group] or { group }) do
      openings[source] = openings[source] or {}
      table.insert(openings[source], source ~= name and name or nil)
    end
  end
end

---@param kind runtime.Kind
---@return kit.Openings
function added_states.gather(kind)
  local openings = {}
  for name, state in pairs(kind.def.states) do
    if type(state) == "table" and (state.when ~= nil or state.from ~= nil) then
      open(kind, name, openings)
    end
  end
  return openings
end

---The press that starts a state does nothing else. In edition 0.1 scripts may count on seeing it
---later in the tick, so there it is hidden only from the player's own moves.
local function spend_presses()
  local spend = editions.rules.states_spend_presses and input.consume or input.buffers.player
  for _, action in ipairs(input.names()) do
    if input.pressed(action) then
      spend(action)
    end
  end
end

---Runs before the current state's own rules.
---@param record runtime.Entity
function added_states.try(record)
  local names = record.openings[record.state] or NONE
  for index = 1, #names do
    local name = names[index]
    if abilities.has(name) and record.def.states[name].when(record.self) then
      if record.self then
        fsm.switch(record, name)
      end
      return spend_presses()
    end
  end
end

return added_states
