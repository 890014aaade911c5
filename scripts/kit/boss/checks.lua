-- Checks a boss's data as it is spawned or reloaded, so that a mistake in a late phase shows at
-- once.
local native = require "native"
local problems = require "runtime.problems"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"

---@type runtime.System
local checks = { only_for = "kit.boss" }

local KEYS = {
  title = "string",
  saved_as = "string",
  wake_range = "nonnegative",
  music = "string|nil",
  doors = "string|table|nil",
  greeting = "string|table|nil",
  farewell = "string|table|nil",
  phases = "table",
  hp = "positive",
  leap_time = "positive",
}
local NUMBERS =
  [[rest_time recover_time roar_time slash_windup_time charge_windup_time charge_damage
  leap_windup_time leap_range slam_radius slam_damage cast_windup_time cast_time]]
for key in NUMBERS:gmatch("%S+") do
  KEYS[key] = "number"
end
local PHASE_KEYS = { attacks = "table", tempo = "positive", shockwaves = "boolean", orbs = "count" }

---@param boss table a kind's table, or an entity
---@param place runtime.Place
local function check_phases(boss, place)
  if not boss.phases[1] then
    place:report("a boss needs at least one phase")
  end
  for _, given in ipairs(boss.phases) do
    local attacks = schema.check_table(place, given, PHASE_KEYS, "phase key").attacks or {}
    if not attacks[1] then
      place:report("each phase needs `attacks`, a list of states")
    end
    for _, name in ipairs(attacks) do
      if not boss.states[name] then
        place:at(name):report(problems.unknown("state", name, boss.states))
      end
    end
  end
end

---@param boss table
---@param place runtime.Place
local function check(boss, place)
  for key, wanted in pairs(KEYS) do
    schema.check(place:at(key), boss[key], wanted, key)
  end
  local problem = type(boss.music) == "string" and native.sound_problem(boss.music)
  if problem then
    place:at("music"):report(problem)
  end
  if type(boss.phases) == "table" then
    check_phases(boss, place:at("phases"))
  end
end

function checks.check_kind(kind)
  if kind.def["kit.boss"] then
    check(kind.def, kind.place)
  end
end

---The kind has been checked already, so this checks the fields that the room gave the boss.
function checks.adopt(record)
  checks.check_kind(record.kind)
  if record.state ~= "dead" then
    check(record.self, rooms.current.place)
  end
end

return checks
