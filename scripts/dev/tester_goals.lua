-- Checks the arguments of t:reaches and t:cannot_reach, and hands the goal to the search.
local abilities = require "kit.player.abilities"
local explorer = require "dev.explorer"
local goals = require "dev.explorer_goals"
local problems = require "runtime.problems"
local room_scripts = require "runtime.room_scripts"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local tables = require "runtime.tables"

local tester_goals = {}

local OPTIONS =
  { ticks = "natural", seed = "natural", with = "string|table", without = "string|table" }

---A misspelt goal would never be reached, and `cannot_reach` would pass for the wrong reason.
---@param goal string
local function expect_known(goal)
  local known = {}
  for _, each in ipairs(goals.list(goals.name_entities())) do
    known[each.name] = true
  end
  if not known[goal] and (goal == rooms.current.id or not room_scripts.find(goal)) then
    error(problems.unknown("goal", goal, known))
  end
end

---@param wanted table<string, boolean>
---@param names? string|string[]
---@param on boolean
local function add_abilities(wanted, names, on)
  for _, name in ipairs(tables.list_of(names)) do
    local complaint = abilities.complaint(schema.expect(name, "string", "an ability"))
    if complaint then
      error(complaint)
    end
    wanted[name] = on
  end
end

---@param goal string|function
---@param options corbel.ReachOptions
function tester_goals.set(goal, options)
  schema.expect(goal, "string|function", "the goal")
  schema.expect_options(options, OPTIONS, "the options")
  if type(goal) == "string" then
    expect_known(goal)
  end
  local wanted = {}
  add_abilities(wanted, options.with, true)
  add_abilities(wanted, options.without, false)
  explorer.test = { goal = goal, abilities = wanted }
end

return tester_goals
