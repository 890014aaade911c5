-- Trims Lua's standard library to what can be rewound and replayed.
local native = require "native"
local strict_globals = require "runtime.strict_globals"

local library = {}

local raw_load, raw_xpcall = load, xpcall

---A function's bytecode, which scripts themselves may not have.
library.dump = string.dump

---@param list any[]
---@param spare any[]
---@param first integer
---@param last integer
---@param before fun(a: any, b: any): boolean
local function merge_sort(list, spare, first, last, before)
  if first >= last then
    return
  end
  local middle = (first + last) // 2
  merge_sort(list, spare, first, middle, before)
  merge_sort(list, spare, middle + 1, last, before)
  table.move(list, first, middle, first, spare)
  local left, right, out = first, middle + 1, first
  while left <= middle do
    if right <= last and before(list[right], spare[left]) then
      list[out], right = list[right], right + 1
    else
      list[out], left = spare[left], left + 1
    end
    out = out + 1
  end
end

---@param a any
---@param b any
---@return boolean
local function ascending(a, b)
  return a < b
end

---Lua's own sort picks pivots by the clock, so ties land differently from run to run.
---@param list any[]
---@param before? fun(a: any, b: any): boolean
local function stable_sort(list, before)
  if type(list) ~= "table" then
    error("table.sort needs a table, not " .. type(list))
  end
  -- A comparison may raise in the middle of a merge, so the list itself is written only at the end.
  local count = #list
  local sorted = table.move(list, 1, count, 1, {})
  merge_sort(sorted, {}, 1, count, before or ascending)
  table.move(sorted, 1, count, 1, list)
end

---@param thread thread
---@param ok boolean
local function pass_on(thread, ok, ...)
  if ok then
    return ...
  end
  local problem = ...
  if coroutine.status(thread) == "dead" then
    local closed, latest = coroutine.close(thread)
    if not closed then
      problem = latest
    end
  end
  error(problem, 0)
end

---coroutine.wrap by way of coroutine.resume, through which the watchdog follows the coroutine.
---@param body function
---@return function
local function wrap(body)
  local thread = coroutine.create(body)
  return function(...)
    return pass_on(thread, coroutine.resume(thread, ...))
  end
end

local replacements = {}

---The watchdog cannot stop an error handler, so the handler is skipped for the watchdog's own
---error.
---@param body function
---@param handler function
function replacements.xpcall(body, handler, ...)
  if type(handler) ~= "function" then
    error(("bad argument #2 to 'xpcall' (function expected, got %s)"):format(type(handler)), 2)
  end
  return raw_xpcall(body, function(problem)
    if native.overrun() then
      return problem
    end
    return handler(problem)
  end, ...)
end

---@param chunk string|function
---@param name? string
---@param mode? string
function replacements.load(chunk, name, mode, ...)
  local allows_text = type(mode) ~= "string" or mode:find("t", 1, true)
  local text_only = allows_text and "t" or "" --[[@as "t"]]
  return raw_load(chunk, name, text_only, ...)
end

---@param game_globals table
---@param engine_globals table
function library.install(game_globals, engine_globals)
  rawset(table, "sort", stable_sort)
  rawset(coroutine, "wrap", wrap)
  rawset(string, "dump", nil)
  for _, globals in ipairs { game_globals, engine_globals } do
    for name, replacement in pairs(replacements) do
      globals[name] = replacement
    end
    strict_globals.install(globals)
  end
end

return library
