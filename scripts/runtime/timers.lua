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

---@class runtime.OwnedTimers
---@field by_id table<integer, runtime.Timer>
---@field by_handler table<runtime.Handler, { count: integer, [integer]: runtime.Timer }>

---@type table<runtime.Owner, runtime.OwnedTimers>
local by_owner = {}
-- A cancelled timer stays in the heap until it is due, or until the heap grows to this size.
local sweep_at = 64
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

local function drop_cancelled()
  local all = heap
  heap = {}
  for _, timer in ipairs(all) do
    if timer.handler then
      push(timer)
    end
  end
  sweep_at = 64 + 2 * #heap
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
  local owned = by_owner[owner] or { by_id = {}, by_handler = {} }
  local alike = owned.by_handler[handler] or {}
  by_owner[owner], owned.by_handler[handler] = owned, alike
  owned.by_id[timer.id], alike[timer.id] = timer, timer
  alike.count = (alike.count or 0) + 1
  if #heap >= sweep_at then
    drop_cancelled()
  end
  push(timer)
  return timer.id
end

---@param timer runtime.Timer
local function stop(timer)
  local owned = by_owner[timer.owner]
  local alike = owned.by_handler[timer.handler]
  owned.by_id[timer.id], alike[timer.id], alike.count = nil, nil, alike.count - 1
  if alike.count == 0 then
    owned.by_handler[timer.handler] = nil
  end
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
  local owned = by_owner[owners.of(self)]
  if not owned then
    return
  elseif owned.by_id[which] then
    return stop(owned.by_id[which])
  end
  for id, timer in native.unordered_next, owned.by_handler[which] or {} do
    if id ~= "count" then
      stop(timer)
    end
  end
end

---@param owner runtime.Owner
function timers.forget(owner)
  if by_owner[owner] then
    for _, timer in native.unordered_next, by_owner[owner].by_id do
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
