-- Timers on game time, in a heap, so that a tick pays only for those that are due.
local clock = require "runtime.clock"
local native = require "native"
local owners = require "runtime.owners"
local public = require "runtime.public"
local schema = require "runtime.schema"

local timers = {}

---@class runtime.Timer
---@field id integer
---@field due number
---@field period? number
---@field owner runtime.Owner
---@field handler? runtime.Handler nil once cancelled
---@field arguments table

---@type runtime.Timer[]
local heap = {}
---@type table<runtime.Owner, table<integer, runtime.Timer>>
local by_owner = {}
local last_id = 0

---@param a runtime.Timer
---@param b runtime.Timer
---@return boolean
local function sooner(a, b)
  if math.abs(a.due - b.due) > clock.SLACK then
    return a.due < b.due
  end
  return a.id < b.id
end

---@param timer runtime.Timer
local function push(timer)
  local at = #heap + 1
  while at > 1 and sooner(timer, heap[at // 2]) do
    heap[at], at = heap[at // 2], at // 2
  end
  heap[at] = timer
end

---@return runtime.Timer
local function pop()
  local first, last = heap[1], table.remove(heap)
  local at, count = 1, #heap
  while at * 2 <= count do
    local child = at * 2
    if child < count and sooner(heap[child + 1], heap[child]) then
      child = child + 1
    end
    if not sooner(heap[child], last) then
      break
    end
    heap[at], at = heap[child], child
  end
  heap[at] = count > 0 and last or nil
  return first
end

---@param self table
---@param seconds number
---@param repeats boolean
---@param handler runtime.Handler
---@return integer
local function start(self, seconds, repeats, handler, ...)
  native.changing()
  local owner = owners.of(self)
  schema.expect(seconds, repeats and "positive" or "nonnegative", "a timer's seconds")
  owners.check_handler(owner, handler)
  last_id = last_id + 1
  local timer = {
    id = last_id,
    due = clock.time + seconds,
    period = repeats and seconds or nil,
    owner = owner,
    handler = handler,
    arguments = table.pack(...),
  }
  by_owner[owner] = by_owner[owner] or {}
  by_owner[owner][timer.id] = timer
  push(timer)
  return timer.id
end

---@param timer runtime.Timer
local function stop(timer)
  by_owner[timer.owner][timer.id] = nil
  timer.handler = nil
end

timers.methods = {}

---@param self corbel.Owner
---@param seconds number
---@param handler runtime.Handler
---@return integer id
function timers.methods.after(self, seconds, handler, ...)
  return start(self, seconds, false, handler, ...)
end

---@param self corbel.Owner
---@param seconds number
---@param handler runtime.Handler
---@return integer id
function timers.methods.every(self, seconds, handler, ...)
  return start(self, seconds, true, handler, ...)
end

---@param self corbel.Owner
---@param which integer|runtime.Handler
function timers.methods.cancel(self, which)
  native.changing()
  for id, timer in pairs(by_owner[owners.of(self)] or {}) do
    if which == id or which == timer.handler then
      stop(timer)
    end
  end
end

---@param owner runtime.Owner
function timers.forget(owner)
  if by_owner[owner] then
    for _, timer in native.unordered_next, by_owner[owner] do
      timer.handler = nil
    end
    by_owner[owner] = nil
  end
end

---A timer fires at most once a tick, and one started by another waits for the next.
function timers.run()
  local now = clock.time + clock.SLACK
  if not heap[1] or heap[1].due > now then
    return
  end
  local due = {}
  while heap[1] and heap[1].due <= now do
    due[#due + 1] = pop()
  end
  for _, timer in ipairs(due) do
    local handler, arguments = timer.handler, timer.arguments
    if handler then
      if timer.period then
        timer.due = math.max(timer.due + timer.period, clock.time)
        push(timer)
      else
        stop(timer)
      end
      owners.call(timer.owner, handler, table.unpack(arguments, 1, arguments.n))
    end
  end
end

---When each pending timer is due, by id: its part of the state hash.
---@return table<integer, number>
function timers.pending()
  local due = {}
  for _, timer in ipairs(heap) do
    due[timer.id] = timer.handler and timer.due or nil
  end
  return due
end

public.add("corbel.Owner", timers.methods)

return timers
