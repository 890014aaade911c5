local tests = {}

local function set_of(count)
  local set = {}
  for index = 1, count do
    set["key" .. index] = true
  end
  return set
end

local function keys_of(...)
  local keys = {}
  for key in ... do
    keys[#keys + 1] = key
  end
  return keys
end

-- Every kind of key, in the order of a walk.
local function all_keys()
  local keys = {}
  for number = -20, 59 do
    keys[#keys + 1] = number % 2 == 0 and number // 2 or number / 2
  end
  for index = 100, 139 do
    keys[#keys + 1] = "k" .. index
  end
  keys[#keys + 1], keys[#keys + 2] = false, true
  for index = 1, 10 do
    keys[#keys + 1] = {}
    keys[#keys + 1] = function()
      return index
    end
    keys[#keys + 1] = coroutine.create(print)
  end
  return keys
end

local function assert_same(got, wanted)
  for index = 1, math.max(#got, #wanted) do
    assert(rawequal(got[index], wanted[index]), "the keys differ at " .. index)
  end
end

tests["walks agree with a model, however the table changes"] = function(t)
  local keys = all_keys()
  local function present(subject, after)
    local found = {}
    for index = (after or 0) + 1, #keys do
      if rawget(subject, keys[index]) ~= nil then
        found[#found + 1] = keys[index]
      end
    end
    return found
  end
  for seed = 1, 30 do
    math.randomseed(seed)
    local subject, metatable = {}, nil
    for round = 1, 120 do
      local filling = round // 20 % 2 == 0
      for _ = 1, math.random(0, 2) ^ 4 do
        local key = keys[math.random(#keys)]
        local value = math.random() < (filling and 0.9 or 0.1) or nil
        key = math.type(key) and math.random(2) == 1 and key + 0.0 or key
        if math.random(3) == 1 then
          rawset(subject, key, value)
        else
          subject[key] = value
        end
      end
      local wanted, choice, place = present(subject), math.random(7), math.random(#keys)
      if choice == 1 then
        assert_same(keys_of(pairs(subject)), wanted)
      elseif choice == 2 then
        assert_same(keys_of(next, subject), wanted)
      elseif choice == 3 then
        assert_same(keys_of(pairs(subject), subject, keys[place]), present(subject, place))
      elseif choice == 4 then
        metatable = math.random(4) == 1 and {} or nil
        setmetatable(subject, metatable)
      elseif choice == 5 then
        -- A key added during a walk is not visited.
        local seen = {}
        for key in pairs(subject) do
          seen[#seen + 1] = key
          subject[keys[(place + #seen % 3) % #keys + 1]] = true
        end
        assert_same(seen, wanted)
      end
      assert(rawequal(next(subject), present(subject)[1]) and getmetatable(subject) == metatable)
    end
    t:wait(1)
  end
end

tests["a walk by next begins afresh after one that was left"] = function(t)
  local letters = { a = 1, b = 2, d = 4 }
  t:equal(next(letters, "a"), "b")
  letters.c = 3
  t:equal(keys_of(next, letters), { "a", "b", "c", "d" })
end

tests["an iterator that is given no arguments goes on from where it was"] = function(t)
  for _, size in ipairs { 3, 99 } do
    local step = pairs(set_of(size))
    local keys = keys_of(function()
      return step()
    end)
    t:equal(keys, keys_of(next, set_of(size)))
  end
end

-- If any of these were quadratic, the limit on a tick's time would stop it.
local MANY = 30000

tests["testing for an empty table, and draining one, stay linear"] = function(t)
  local set, count = set_of(MANY), 0
  while next(set) do
    set[next(set)], count = nil, count + 1
  end
  t:wait(1)
  set = set_of(MANY)
  for _ = 1, MANY do
    for key in pairs(set) do -- luacheck: ignore 512
      set[key], count = nil, count + 1
      break
    end
  end
  t:equal({ count, next(set) }, { 2 * MANY })
end

tests["a work list that grows as it drains stays linear"] = function(t)
  local open, made, count = set_of(MANY // 3), 0, 0
  while next(open) do
    open[next(open)], count = nil, count + 1
    for _ = 1, made < MANY and 2 or 0 do
      made = made + 1
      open["new" .. made * 7919 % MANY] = true
    end
  end
  t:equal(count, MANY + MANY // 3)
end

tests["walks by next inside a walk by next stay linear"] = function(t)
  local outer, inner, count = setmetatable(set_of(MANY), {}), set_of(3), 0
  for key in next, outer do
    for _ in next, inner do
      count = count + 1
    end
    count = count + (next(outer, key) and 0 or 1)
  end
  t:equal(count, 3 * MANY + 1)
end

tests["cancelling timers stays linear, by id and by handler"] = function(t)
  local fired, ids, handlers = 0, {}, {}
  for index = 1, MANY do
    handlers[index] = function()
      fired = fired + index
    end
    ids[index] = t.room:after(0.05, handlers[index])
  end
  t:wait(1)
  for index = 2, MANY do
    t.room:cancel(index % 2 == 0 and ids[index] or handlers[index])
  end
  t:wait(5)
  t:equal(fired, 1)
end

return tests
