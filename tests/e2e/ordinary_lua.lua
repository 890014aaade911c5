-- Prints what the standard library does. The engine must print what the `lua5.4` program prints,
-- so nothing here depends on the order of keys, on the last bit of a float or on a message's words.
-- luacheck: read globals math.frexp math.ldexp math.log10 math.pow
local function show(label, ...)
  local parts = table.pack(...)
  for index = 1, parts.n do
    local value = parts[index]
    local is_object = type(value) == "table" or type(value) == "function"
    parts[index] = is_object and type(value) or tostring(value)
  end
  print(label, table.concat(parts, " "))
end

local function fails(label, ...)
  show(label, (pcall(...)))
end

local function sorted_keys(...)
  local keys = {}
  for key in ... do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  return table.concat(keys, ",")
end

local function set_of(count)
  local set = {}
  for index = 1, count do
    set["key" .. index] = index
  end
  return set
end

local function closer(action)
  return setmetatable({}, { __close = action })
end

for _, size in ipairs { 0, 3, 100 } do
  local set = set_of(size)
  show("pairs", sorted_keys(pairs(set)), select("#", pairs(set)))
  show("next", sorted_keys(next, set), select("#", next(set)))
  show("no metatable", getmetatable(set), rawlen(set), rawequal(rawset(set, "raw", 1), set))
  set.absent, set[2.0] = nil, "two"
  show("after a walk", set.raw, set[2], getmetatable(set))
  fails("nil key", rawset, set, nil, 1)
  fails("NaN key", function()
    set[0 / 0] = 1
  end)
  set[2] = nil
  local step = pairs(set)
  show("an iterator keeps no place", step(set) == step(set), step(set, (step(set))) ~= step(set))
  show("an iterator takes any table", step { only = 1 })
  show("own metatable", getmetatable(setmetatable(set, { __metatable = "mine" })))
  fails("protected metatable", setmetatable, set, {})
  show("then", sorted_keys(pairs(set)))
end
fails("next of nothing", next)
fails("pairs of nothing", pairs)
fails("setmetatable of a string", setmetatable, "text", {})
fails("setmetatable to a number", setmetatable, {}, 1)
fails("getmetatable of nothing", getmetatable)
show("string metatable", getmetatable("").__index == string)
show(
  "__pairs",
  pairs(setmetatable({}, {
    __pairs = function()
      return 1, 2, 3, 4
    end,
  }))
)
show(
  "__pairs may yield",
  coroutine.wrap(function()
    pairs(setmetatable({}, {
      __pairs = function()
        coroutine.yield("yielded")
      end,
    }))
  end)()
)

local list = { 5, 3, 9, 1, 7 }
table.sort(list, function(a, b)
  return a > b
end)
show("sort", table.concat(list, " "), select("#", table.sort(list)))
for limit = 1, 5 do
  local items, count = { 5, 6, 1, 2, 9 }, 0
  pcall(table.sort, items, function(a, b)
    count = count + 1
    assert(count < limit)
    return a < b
  end)
  table.sort(items)
  show("a failed sort keeps its items", table.concat(items, " "))
end
local behind = { 3, 1, 2 }
table.sort(setmetatable({}, {
  __index = behind,
  __newindex = behind,
  __len = function()
    return 3
  end,
}))
show("sort through a proxy", table.concat(behind, " "))
fails("sort of mixed values", table.sort, { 1, "a" })
fails("sort by a number", table.sort, { 1, 2 }, 3)
fails("sort of nothing", table.sort)

local wrapped = coroutine.wrap(function(...)
  return coroutine.yield(...)
end)
show("wrap", wrapped(1, nil, 3, nil))
show("wrap returns", wrapped(nil, 2))
fails("wrap when dead", wrapped)
fails("wrap of a number", coroutine.wrap, 1)
local object = {}
show("wrap passes an object on", select(2, pcall(coroutine.wrap(error), object)) == object)
show(
  "wrap closes",
  select(
    2,
    pcall(coroutine.wrap(function()
      local _ <close> = closer(function(_, problem)
        error({ problem }, 0)
      end)
      error("first", 0)
    end))
  )[1]
)
local thread = coroutine.create(function()
  local _ <close> = closer(function()
    error("closing", 0)
  end)
  show("resume of itself", (coroutine.resume(coroutine.running())))
  fails("close of itself", coroutine.close, coroutine.running())
  coroutine.yield(coroutine.isyieldable())
end)
show("resume", coroutine.resume(thread))
show("close", coroutine.close(thread))
show("then", coroutine.status(thread), (coroutine.resume(thread)))
fails("resume of a table", coroutine.resume, {})

show("xpcall", xpcall(select, print, 2, "a", nil, "c"))
show("xpcall's handler", xpcall(error, string.upper, "loud", 0))
fails("xpcall with no handler", xpcall, print)
show("xpcall may yield", coroutine.wrap(xpcall)(coroutine.yield, print, "inside"))

show("load", load("return ...")(1, 2))
show("load with globals", load("return x", "name", "t", { x = 4 })())
fails("load with nil globals", load("return x", "name", "bt", nil))
show("load of text as binary", (load("return 1", "name", "b")))
show("load of a fault", load("x =", "=name"))
show("load in pieces", load(("return 1 + 2"):gmatch("."))())
show("require of a library", require "string" == string, require "math" == math)
fails("require of nothing", require, "no.such.module")

show("tostring", 1, 1.0, -0.0, 1e100, 1 / 0, math.mininteger, nil, true)
show(
  "__tostring",
  tostring(setmetatable({}, {
    __tostring = function()
      return "named"
    end,
  }))
)
fails("tostring of nothing", tostring)
show("format", ("%5.2f %-4d|%s %q %% %x"):format(1 / 3, 7, nil, "a\n", 255))
fails("format of a fraction", string.format, "%d", 0.5)
for _, options in ipairs { "<lLT", ">!bXlljh", "<!4bTl", "=i3 l B" } do
  local packed = options:pack(1, 2, 3, 4)
  show("pack", options:packsize(), options:unpack(packed))
  show("bytes", packed:byte(1, -1))
end
show("pack of strings", ("<s s2 z"):pack("ab", "c", "d"):byte(1, -1))
fails("pack of a size after l", string.pack, "l4", 1)

for _, seeds in ipairs { { 7 }, { 7, 8 }, { -1, math.mininteger }, { math.maxinteger } } do
  show("randomseed", math.randomseed(table.unpack(seeds)))
end
local first, second = math.randomseed()
local drawn = math.random(0)
math.randomseed(first, second)
show("randomseed repeats", math.random(0) == drawn, math.type(drawn))
local streams = {}
for _, seeds in ipairs { { 1, 2 }, { 1, 3 }, { 2, 2 }, { 1 << 60 }, { (1 << 60) + 1 } } do
  math.randomseed(table.unpack(seeds))
  local value = math.random(0)
  show("seeds differ", streams[value])
  streams[value] = true
end
show("random", math.random(5, 5), math.random(1), math.type(math.random()))
show("random of all", math.type(math.random(math.mininteger, math.maxinteger)))
fails("random of an empty range", math.random, 2, 1)
fails("random of a fraction", math.random, 1.5)
fails("random of three", math.random, 1, 2, 3)

local function rounded(value)
  return value ~= value and "NaN" or ("%.11g"):format(value)
end
local VALUES =
  { 0, -0.0, 1e-300, 1e-9, 0.3, -0.75, 1, -1, 2.5, 19, -40, 710, 1e7, 1e15, 1 / 0, 0 / 0 }
for name in ("sin cos tan asin acos atan exp log log10 sinh cosh tanh"):gmatch("%S+") do
  for _, value in ipairs(VALUES) do
    show(name, rounded(value), rounded(math[name](value)))
  end
  fails(name .. " of text", math[name], "text")
end
for _, a in ipairs(VALUES) do
  for _, b in ipairs(VALUES) do
    show("two", rounded(a), rounded(b), rounded(math.atan(a, b)), rounded(math.log(a, b)))
  end
end
for power = -300, 300 do
  local ten = tonumber("1e" .. power)
  show("whole logarithms", math.log(ten, 10) == power, math.log10(ten) == power)
  show("of two", math.log(math.ldexp(1, power * 3), 2) == power * 3)
end
show("older names", math.pow(2, 10), math.pow("9", 0.5), math.ldexp(0.75, 4), math.frexp(12))
