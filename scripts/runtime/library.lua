-- Trims Lua's standard library to what can be rewound and replayed.
local dev_modules = require "runtime.dev_modules"
local native = require "native"
local tables = require "runtime.tables"
local third_party = require "runtime.third_party"

local library = {}

local raw_load, raw_xpcall = load, xpcall

library.WITHHELD = tables.set_of "collectgarbage debug dofile io loadfile os package warn"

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

---What is wrong with using a global that does not exist.
---@param name string
---@param assigned? boolean
---@return string
function library.global_fault(name, assigned)
  if assigned then
    return ("assignment to undeclared global '%s'"):format(name)
  elseif library.WITHHELD[name] then
    return ("'%s' is not available to scripts"):format(name)
  end
  return ("unknown global '%s'"):format(name)
end

---@param globals table
local function make_strict(globals)
  local function refuse(name, assigned, chunk, line)
    local strict = dev_modules.find("dev.strict")
    name = tostring(name)
    -- The levels are this function, the metamethod and the script.
    if strict then
      error(strict.complaint_at(chunk, line, globals, name, assigned), 3)
    end
    error(library.global_fault(name, assigned), 3)
  end
  setmetatable(globals, {
    __metatable = false,
    __index = function(_, name)
      local chunk, line = native.caller()
      if not third_party.owns(chunk) then
        refuse(name, false, chunk, line)
      end
      return name == "package" and third_party.package or nil
    end,
    __newindex = function(_, name, value)
      local chunk, line = native.caller()
      if not third_party.owns(chunk) then
        refuse(name, true, chunk, line)
      end
      third_party.define_global(globals, name, value, chunk --[[@as string]])
    end,
  })
end

---@param game_globals table
---@param engine_globals table
function library.install(game_globals, engine_globals)
  rawset(table, "sort", stable_sort)
  rawset(coroutine, "wrap", wrap)
  rawset(string, "dump", nil)
  for _, globals in ipairs { game_globals, engine_globals } do
    for name in pairs(library.WITHHELD) do
      globals[name] = nil
    end
    for name, replacement in pairs(replacements) do
      globals[name] = replacement
    end
    make_strict(globals)
  end
end

return library
