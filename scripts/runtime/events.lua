-- Named events, delivered at once: to handlers declared at the top level of a file, then to owners
-- in the order that they began to listen.
local modules = require "runtime.modules"
local native = require "native"
local owners = require "runtime.owners"
local public = require "runtime.public"
local schema = require "runtime.schema"

local events = {}

---@type table<string, function[]> replaced by each reload
local declared = {}

---@class runtime.Subscription
---@field owner runtime.Owner
---@field handler? runtime.Handler nil for the entry in the `events` table of the owner's script

---@type table<string, runtime.Subscription[]>
local subscriptions = {}
---@type table<runtime.Owner, table<string, boolean>> events that each hears through its script
local heard_by = {}

---@param name string
---@param handler function
function events.on(name, handler)
  schema.expect(name, "string", "the event's name")
  schema.expect(handler, "function", "the handler")
  if not native.loading() then
    error("corbel.on belongs at the top level of a file; elsewhere use self:listen")
  end
  modules.never_keep()
  declared[name] = declared[name] or {}
  table.insert(declared[name], handler)
end

---A new list, since the old one may be in the middle of a delivery.
---@param name string
local function drop_dead(name)
  local living = {}
  for _, subscription in ipairs(subscriptions[name] or {}) do
    if subscription.owner.self then
      living[#living + 1] = subscription
    end
  end
  rawset(living, "sweep_at", 16 + 2 * #living)
  subscriptions[name] = living
end

---Owners that are gone are dropped too, since each would keep a whole copy of the old code alive.
function events.reset_declared()
  declared = {}
  for name in pairs(subscriptions) do
    drop_dead(name)
  end
end

---@param name string
---@param subscription runtime.Subscription
local function subscribe(name, subscription)
  local list = subscriptions[name]
  if not list or #list >= rawget(list, "sweep_at") then
    drop_dead(name)
    list = subscriptions[name]
  end
  list[#list + 1] = subscription
end

---Subscribes an owner to whatever its script's `events` table has gained.
---@param owner runtime.Owner
function events.adopt(owner)
  if not owner.def.events then
    return
  end
  local heard = heard_by[owner] or {}
  heard_by[owner] = heard
  for name in pairs(owner.def.events) do
    if not heard[name] then
      heard[name] = true
      subscribe(name, { owner = owner })
    end
  end
end

---@param owner runtime.Owner
function events.forget(owner)
  heard_by[owner] = nil
end

---@param name string
function events.emit(name, ...)
  native.changing()
  schema.expect(name, "string", "the event's name")
  for _, handler in ipairs(declared[name] or {}) do
    handler(...)
  end
  local list = subscriptions[name] or {}
  for index = 1, #list do
    local owner = list[index].owner
    local handler = list[index].handler or owner.def.events and owner.def.events[name]
    if handler then
      owners.call(owner, handler, ...)
    end
  end
end

events.methods = {}

---@param self corbel.Owner
---@param name string
---@param handler runtime.Handler
function events.methods.listen(self, name, handler)
  native.changing()
  local owner = owners.of(self)
  schema.expect(name, "string", "the event's name")
  owners.check_handler(owner, handler)
  subscribe(name, { owner = owner, handler = handler })
end

public.add("corbel.Owner", events.methods)
public.add("corbel", { on = events.on, emit = events.emit })

return events
