-- Misuses the methods of `t`. They exist only under `corbel test`, so test_misuse.c cannot reach
-- them. Each call must be accepted, or raise an error that the test can catch and that explains it.
local world = require("driver").world

local tests = {}

local function yes()
  return true
end

local function search_options()
  return { ticks = 2, seed = 1, with = "dash", without = { "dash" } }
end

-- Arguments of the right types, for every method.
local function examples()
  return {
    start = { "hall", { hud = true } },
    hold = { "right", 1 },
    wait = { 1 },
    hold_until = { "right", yes, 1 },
    wait_until = { yes, 1 },
    camera = {},
    pixel = { 1, 1 },
    screenshot = { 0 },
    reaches = { yes, search_options() },
    cannot_reach = { "gate", search_options() },
    ok = { true, "it" },
    equal = { 1, 2, "it" },
    near = { 1, 5, 1, "it" },
    fails = { error, "text" },
  }
end

-- Valid arguments that would run for hours, or write a picture into the source tree.
local function is_left_out(name, key, value)
  local counts_ticks = name == "hold" and key == 2 or name == "wait" or key == "ticks"
  local is_huge = type(value) == "number" and value > 1000 and value < math.huge
  local takes_default = value == nil and key == "ticks"
    or name == "cannot_reach" and key == 2 and (not value or type(value) == "table")
  return counts_ticks and is_huge
    or takes_default
    or name == "screenshot" and type(value) == "string"
end

local OBSCURE = { "attempt to", "bad argument", "integer representation", "stack overflow" }

local function is_obscure(message)
  for _, words in ipairs(OBSCURE) do
    if tostring(message):find(words, 1, true) then
      return true
    end
  end
  return false
end

local function enter_hall(t)
  t:wait_until(function()
    return world.probe
  end)
end

tests["every method has an example"] = function(t)
  for name in pairs(t) do
    t:ok(examples()[name], name)
  end
end

tests["an odd argument or option is accepted or explained"] = function(t)
  enter_hall(t)
  local complaints, calls = {}, 0
  local function spoil(name, holder_of, key)
    for _, odd in ipairs(require("odd_values")(world)) do
      -- The trap removes the probe, and this game is not restored between calls.
      if not is_left_out(name, key, odd[2]) and odd[1] ~= "a trap" then
        local arguments = examples()[name]
        holder_of(arguments)[key] = odd[2]
        local ok, message = pcall(t[name], t, table.unpack(arguments, 1, 4))
        calls = calls + 1
        if not ok and is_obscure(message) then
          complaints[#complaints + 1] = ("%s [%s] = %s: %s"):format(name, key, odd[1], message)
        end
      end
    end
  end
  for name, example in pairs(examples()) do
    for index, argument in ipairs(example) do
      spoil(name, function(arguments)
        return arguments
      end, index)
      for key in pairs(type(argument) == "table" and argument or {}) do
        spoil(name, function(arguments)
          return arguments[index]
        end, key)
      end
    end
  end
  t:equal(table.concat(complaints, "\n"), "")
  t:ok(calls > 500, "the number of calls")
end

tests["a method that waits is refused in a coroutine of the test's own"] = function(t)
  enter_hall(t)
  t:fails(
    coroutine.wrap(function()
      t:wait(1)
    end),
    "only in the test itself"
  )
end

tests["a method that waits is refused in a function that the game calls"] = function(t)
  enter_hall(t)
  local refusal
  world.room:after(0, function()
    refusal = select(2, pcall(t.wait, t, 1))
  end)
  t:wait(2)
  t:ok(tostring(refusal):find("only in the test itself", 1, true), refusal)
end

return tests
