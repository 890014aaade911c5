-- This tick's input: named actions and their values, the pointer and the wheel. Nothing here knows
-- of devices.
local native = require "native"
local problems = require "runtime.problems"
local public = require "runtime.public"

local input = {}

---The game's actions, in the order of their bits. The list is the engine's action map.
---@type fun(): string[]
input.names = native.action_names

---@param name any
---@return integer? bit
local function find_bit(name)
  for index, known in ipairs(input.names()) do
    if known == name then
      return 1 << index - 1
    end
  end
end

-- A cache of `find_bit`. It cannot go stale, since an action never leaves its place in the list.
---@type table<string, integer>
local bits = setmetatable({}, {
  __index = function(cache, name)
    local bit = find_bit(name) or error(problems.unknown("action", name, input.names()))
    cache[name] = bit
    return bit
  end,
})
local held, before, consumed = 0, 0, 0
local reads = 0
local pointer_x, pointer_y, wheel = 0, 0, 0

---@type table<integer, number> by an action's bit, its value where that is neither 0 nor 1
local tilts = {}
local has_tilts = false

---@type table<string, fun(action: string)> by owner, what forgets a buffered press of the action
input.buffers = {}

---@type table<string, boolean> who has taken the controls from the player
input.borrowers = {}

---@type table<string, string[]> for the actions that the kit adds
input.default_controls = {}

---@param name string
---@param controls? string[] such as "key:Left Shift"; game.lua's `actions` overrides them
function input.declare(name, controls)
  input.default_controls[name] = controls or input.default_controls[name]
  if find_bit(name) then
    return
  end
  local problem = native.bind_action(name, controls)
  if problem then
    error(problem)
  end
end

---@param name string
---@return integer
function input.bit(name)
  return bits[name]
end

---@param bit? integer
---@param value? number
local function note_tilts(bit, value, ...)
  if bit then
    tilts[bit], has_tilts = value, true
    return note_tilts(...)
  end
end

---@param actions integer
---@param notches integer
---@param x? integer nil if the pointer stays where it was
---@param y? integer
---@param ... number the bit and the value of each action that is partly pushed
function input.begin_tick(actions, notches, x, y, ...)
  before, held, consumed = held, actions, 0
  pointer_x, pointer_y, wheel = x or pointer_x, y or pointer_y, notches
  if has_tilts then
    for bit in pairs(tilts) do
      tilts[bit] = nil
    end
    has_tilts = false
  end
  if ... then
    note_tilts(...)
  end
end

---@return table what the state's hash takes in
function input.summary()
  return { held, tilts, pointer_x, pointer_y, wheel, input.borrowers }
end

---@param name string
---@return number
function input.value(name)
  local bit = bits[name]
  return tilts[bit] or held & bit ~= 0 and 1 or 0
end

---@return integer x
---@return integer y
function input.pointer()
  return pointer_x, pointer_y
end

---@return integer
function input.wheel()
  return wheel
end

---@return boolean
function input.any_held()
  return held ~= 0
end

---@return boolean
function input.any_pressed()
  return held & ~before ~= 0
end

---Goes up whenever a game's script asks about the input, so that a caller can tell if one has.
---@return integer
function input.reads()
  return reads
end

---@param name string
---@return boolean
function input.held(name)
  return held & bits[name] ~= 0
end

---@param name string
---@return boolean
function input.pressed(name)
  return held & ~before & ~consumed & bits[name] ~= 0
end

---The action stays held, so that a consumed jump can still rise to its full height.
---@param name string
function input.consume(name)
  native.changing()
  consumed = consumed | bits[name]
  for _, forget in pairs(input.buffers) do
    forget(name)
  end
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

local borrowed = false

---While anyone has borrowed it, controllers act as if nothing were held. Menus still see it.
---@param borrower string
---@param borrowing boolean
function input.borrow(borrower, borrowing)
  input.borrowers[borrower] = borrowing or nil
  borrowed = next(input.borrowers) ~= nil
end

---@return boolean
function input.borrowed()
  return borrowed
end

---@param ask function
---@return function
local function counted(ask)
  return function(first, second)
    reads = reads + 1
    return ask(first, second)
  end
end

public.add("corbel.input", {
  held = counted(input.held),
  pressed = counted(input.pressed),
  released = counted(input.released),
  consume = input.consume,
  axis = counted(input.axis),
  value = counted(input.value),
  pointer = counted(input.pointer),
  wheel = counted(input.wheel),
})

return input
