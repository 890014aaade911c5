-- This tick's input: a set of named actions, and nothing about devices.
local native = require "native"
local problems = require "runtime.problems"

local input = {}

---@type string[] action i is bit i - 1. It only grows, so recorded input keeps its meaning.
input.names = {}
---@type table<string, integer>
local bits = setmetatable({}, {
  __index = function(known, name)
    error(problems.unknown("action", name, known))
  end,
})
local held, before = 0, 0

---@type table<string, boolean> who has taken the controls from the player
input.borrowers = {}

---@type table<string, string[]> for the actions that the kit adds
input.default_controls = {}

---@param name string
---@param controls? string[] such as "key:Left Shift"; game.lua's `actions` overrides them
function input.declare(name, controls)
  input.default_controls[name] = controls or input.default_controls[name]
  if rawget(bits, name) then
    return
  end
  local problem = native.bind_action(name, controls)
  if problem then
    error(problem)
  end
  bits[name] = 1 << #input.names
  input.names[#input.names + 1] = name
end

for name in ("left right up down jump dash grab attack attack2 interact pause"):gmatch("%S+") do
  input.declare(name)
end

---@param name string
---@return integer
function input.bit(name)
  return bits[name]
end

---@param actions integer
function input.begin_tick(actions)
  before, held = held, actions
end

---@return integer
function input.mask()
  return held
end

---@param name string
---@return boolean
function input.held(name)
  return held & bits[name] ~= 0
end

---@param name string
---@return boolean
function input.pressed(name)
  return held & ~before & bits[name] ~= 0
end

---@param name string
---@return boolean
function input.released(name)
  return before & ~held & bits[name] ~= 0
end

---@param negative string
---@param positive string
---@return -1|0|1
function input.axis(negative, positive)
  return (held & bits[positive] ~= 0 and 1 or 0) - (held & bits[negative] ~= 0 and 1 or 0)
end

---While anyone has borrowed it, controllers act as if nothing were held. Menus still see it.
---@param borrower string
---@param borrowing boolean
function input.borrow(borrower, borrowing)
  input.borrowers[borrower] = borrowing or nil
end

---@return boolean
function input.borrowed()
  return next(input.borrowers) ~= nil
end

return input
