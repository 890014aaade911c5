local tests = {}

local function keys_of(iterate, ...)
  local keys = {}
  for key in iterate, ... do
    keys[#keys + 1] = key
  end
  return keys
end

tests["pairs and next go by numbers, strings, booleans, then entities"] = function(t)
  local first, second = t.room:spawn("lamp"), t.room:spawn("lamp")
  local wanted = { -2, 1, 1.5, 2, 10, "", "a", "ab", "b", false, true, first, second }
  local mixed = {}
  for index = #wanted, 1, -1 do
    mixed[wanted[index]] = index
  end
  t:equal(keys_of(pairs(mixed)), wanted)
  t:equal(keys_of(next, mixed), wanted)
end

tests["a key cleared during a loop is skipped"] = function(t)
  local letters, seen = { a = 1, b = 2, c = 3 }, ""
  for key in pairs(letters) do
    letters.b, letters[key], seen = nil, nil, seen .. key
  end
  t:equal(seen, "ac")
end

tests["pairs shows an entity's own fields alone"] = function(t)
  t:equal(keys_of(pairs(t.room:spawn("lamp"))), { "kind", "log", "state" })
end

tests["table.sort keeps ties in order"] = function(t)
  local items = {}
  for index = 1, 500 do
    items[index] = { rank = math.random(5), index = index }
  end
  table.sort(items, function(a, b)
    return a.rank < b.rank
  end)
  for index = 2, #items do
    local a, b = items[index - 1], items[index]
    t:ok(a.rank < b.rank or a.rank == b.rank and a.index < b.index)
  end
end

tests["maths is exact where scripts count on it"] = function(t)
  t:equal({ math.log(1000, 10), math.log(8, 2), math.exp(0), math.sin(0) }, { 3, 3, 1, 0 })
  t:equal({ math.cos(math.pi), math.atan(1, 1) }, { -1, math.pi / 4 })
end

tests["what would break a replay is withheld"] = function(t)
  for name in ("io os debug package collectgarbage dofile loadfile"):gmatch("%S+") do
    t:fails(load("return " .. name), "not available")
  end
  t:fails(load "speed = 1", "undeclared global 'speed'")
  t:fails(load "return pritn", "did you mean 'print'")
  t:fails(load "setmetatable({}, { __gc = print })", "__gc")
  t:ok(select(2, load "\27Lua"):find("binary"))
end

tests["a weak table holds strongly"] = function(t)
  local cache = setmetatable({}, { __mode = "kv" })
  cache[{}] = {}
  for tick = 1, 10 do
    t.room.vars.garbage = ("x"):rep(1 << 24) .. tick
    t:wait(1)
  end
  t:ok(next(cache))
end

tests["NaN is written alike whatever its sign"] = function(t)
  for _, nan in ipairs { 0 / 0, -(0 / 0) } do
    t:equal(tostring(nan), "nan")
    t:equal(("%%%d|%5.2f|%-4s|%G|%q"):format(1, nan, nan, nan, nan), "%1|  nan|nan |NAN|(0/0)")
    t:equal(("<d"):pack(nan), "\0\0\0\0\0\0\xf8\x7f")
  end
end

tests["corbel.keep gains new defaults, and what was cleared stays clear"] = function(t)
  local kept = corbel.keep("test", { a = 1, b = 2, inner = { c = 3 } })
  kept.a, kept.b = 10, nil
  corbel.keep("test", { a = 1, b = 2, d = 4, inner = { c = 0, e = 5 } })
  t:equal(kept, { a = 10, d = 4, inner = { c = 3, e = 5 } })
end

tests["the hash follows values, through cycles, and not addresses"] = function(t)
  local hash = require("runtime.observe").hash
  local function hash_with(value)
    local ring = { value = value }
    ring.next = { next = ring }
    t.room.vars.ring = ring
    return (hash())
  end
  t:equal(hash_with(1), hash_with(1))
  t:ok(hash_with(1) ~= hash_with(2))
end

return tests
