-- Owners: the game, the current room and each entity. Each can have timers and event handlers,
-- which end when it does. Scripts hold an owner's `self`, and the engine keeps a private record for
-- it.
local native = require "native"
local problems = require "runtime.problems"
local schema = require "runtime.schema"

local owners = {}

---@class runtime.Owner
---@field self any what scripts hold; false once it is gone
---@field def table its script, as last loaded
---@field label string for messages

---@type table<table, any>
local by_self = {}
---For code that crowds run: `owners.find` without the call. One that is gone is false or nil.
owners.by_self = by_self
---@type table[] the keys of those that are gone
local removed = {}
local live_count = 0

---@param owner runtime.Owner
function owners.add(owner)
  by_self[owner.self], live_count = owner, live_count + 1
end

---@param owner runtime.Owner
function owners.remove(owner)
  -- Lua rehashes a nearly full table every few insertions if its keys come and go. So a key stays
  -- until the removed outnumber the live.
  local self = owner.self
  by_self[self], owner.self, removed[#removed + 1] = false, false, self
  live_count = live_count - 1
  if #removed > live_count then
    for index = 1, #removed do
      by_self[removed[index]] = nil
    end
    removed = {}
  end
end

---The private record behind a script's `self`, or nil if it is gone.
---@param self any
---@return any
function owners.find(self)
  return by_self[self] or nil
end

---@param self any
---@return any
function owners.of(self)
  local owner = by_self[self]
  if owner then
    return owner
  elseif native.is_entity(self) then
    return self.kind -- raises the error that names a removed entity
  end
  error("call this with a colon, on the game, the current room or a live entity")
end

---@alias runtime.Handler string|function the name of one of the owner's methods, or a closure

---@param owner runtime.Owner
---@param handler runtime.Handler
function owners.check_handler(owner, handler)
  schema.expect(handler, "string|function", "the handler")
  if type(handler) == "string" and type(owner.self[handler]) ~= "function" then
    local methods = {}
    for name, value in pairs(owner.def) do
      methods[name] = type(value) == "function" or nil
    end
    error(problems.unknown("method", handler, methods))
  end
end

---A method is looked up now, so that its newest form runs; one that was deleted is skipped.
---@param owner runtime.Owner
---@param handler runtime.Handler
function owners.call(owner, handler, ...)
  local self = owner.self
  local run = self and (type(handler) == "string" and self[handler] or handler)
  if type(run) == "function" then
    run(self, ...)
  end
end

return owners
