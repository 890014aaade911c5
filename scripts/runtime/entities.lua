-- The live entities: spawning, finding and removing them.
local editions = require "runtime.editions"
local events = require "runtime.events"
local field_types = require "runtime.field_types"
local fsm = require "runtime.fsm"
local kinds = require "runtime.kinds"
local native = require "native"
local owners = require "runtime.owners"
local public = require "runtime.public"
local roster = require "runtime.roster"
local schema = require "runtime.schema"
local systems = require "runtime.systems"
local timers = require "runtime.timers"

local entities = {}

---@class runtime.Entity: runtime.Owner
---@field kind runtime.Kind
---@field state string|false
---@field state_update function|false
---@field row integer|false in the roster
---@field entered_at number
---@field on_state? fun(record: runtime.Entity, name: string) runs before a state's `enter`
---@field persistent? boolean it follows the player from room to room
---@field holds? integer how many joined hooks are running that need it
---@field removal? fun(record: runtime.Entity) runs when the last of those ends
---@field [string] any what systems keep with it

---@type runtime.Entity[] in spawn order; a removed one stays until enough of them have gathered
entities.records = {}

local committed_count, removed_count = 0, 0
---@type table<any, runtime.Entity[]>
local by_name = {}

---What an entity finds when neither it nor its kind has a field.
---@type table<string, any>
entities.shared = native.entity_fallbacks()

local NO_FIELDS = {}

-- A script may catch a spawn's error and play on, so no half-made entity is left behind.
local REMOVED_ON_FAILURE = {
  __close = function(record, failure)
    if failure ~= nil then
      entities.remove(record)
    end
  end,
}

---Runs the kind's code for a new entity, any of which may remove it.
---@param record runtime.Entity
---@param hooks runtime.EntityHooks
local function initialise(record, hooks)
  local kind, self = record.kind, record.self
  if kind.has_types then
    for key in pairs(kind.types) do
      local complaint = field_types.complaint(kind, key, self[key])
      if complaint then
        error(complaint)
      end
    end
  end
  for index = 1, #kind.setups do
    if record.self then
      kind.setups[index](self)
    end
  end
  if record.self and kind.def.init then
    kind.def.init(self)
  end
  if record.self then
    for index = 1, #hooks.initialised do
      hooks.initialised[index](record)
    end
    fsm.adopt(record)
  end
end

---@param kind_name string
---@param fields? table
---@param spawned_at? runtime.Place for warnings, if a map spawned it
---@return corbel.Entity
function entities.spawn(kind_name, fields, spawned_at)
  native.changing()
  local kind = kinds.get(kind_name)
  if type(fields) ~= "table" then
    fields = schema.expect(fields, "table|nil", "the fields") or NO_FIELDS
  end
  local self = native.entity_create(kind.fields, fields)
  local name = fields.name
  ---@type runtime.Entity
  local record = {
    self = self,
    def = kind.def,
    kind = kind,
    label = name and ("%s '%s'"):format(kind_name, tostring(name)) or kind_name,
    state = false,
    state_update = false,
    row = false,
    entered_at = 0,
    past_states = false, -- a ninth field, so that the table has room for those that systems add
  }
  owners.add(record)
  entities.records[#entities.records + 1] = record
  local _ <close> = setmetatable(record, REMOVED_ON_FAILURE)
  native.entity_assign(self, fields, kind_name)
  if name then
    by_name[name] = by_name[name] or {}
    table.insert(by_name[name], record)
  end
  local hooks = systems.for_kind(kind)
  if record.def.events then
    events.adopt(record)
  end
  local functions, keys = hooks.spawning, hooks.spawn_keys
  for index = 1, #functions do
    local key = keys[index]
    if not key or fields[key] ~= nil then
      functions[index](record, fields)
    end
  end
  local complaint = native.entity_settle(self)
  if complaint and spawned_at then
    spawned_at:warn(record.label .. complaint)
  elseif complaint then
    native.warn(native.describe("warning: " .. record.label .. complaint):match("[^\n]*"))
  end
  initialise(record, hooks)
  return self
end

---@param record runtime.Entity
function entities.remove(record)
  local self = record.self
  if not self or record.leaving then
    return
  elseif record.holds then
    record.removal = entities.remove
    return
  end
  record.leaving = true
  local hooks = systems.for_kind(record.kind)
  local functions, keys = hooks.removing, hooks.removing_keys
  for index = 1, #functions do
    local key = keys[index]
    if not key or record[key] then
      functions[index](record)
    end
  end
  timers.forget(record)
  events.forget(record)
  owners.remove(record)
  if record.row then
    roster.remove(record)
  end
  native.entity_destroy(self, record.label)
  removed_count = removed_count + 1
end

---The oldest live entity that was spawned with this name.
---@param name string
---@return corbel.Entity?
function entities.get(name)
  for _, record in ipairs(by_name[name] or {}) do
    if record.self then
      return record.self
    end
  end
end

---@param kind_name? string
---@return corbel.Entity[]
function entities.all(kind_name)
  local found = {}
  for _, record in ipairs(entities.records) do
    if record.self and (not kind_name or record.kind.name == kind_name) then
      found[#found + 1] = record.self
    end
  end
  return found
end

---@param records runtime.Entity[]
---@return runtime.Entity[]
local function living(records)
  local kept, count = {}, 0
  for index = 1, #records do
    local record = records[index]
    if record.self then
      count = count + 1
      kept[count] = record
    end
  end
  return kept
end

local function forget_removed()
  entities.records, removed_count = living(entities.records), 0
  roster.compact()
  for name, named in native.unordered_next, by_name do
    named = living(named)
    by_name[name] = named[1] and named or nil
  end
end

---From here on, new entities are updated. It may not be called during their update.
function entities.commit()
  local records = entities.records
  for index = committed_count + 1, #records do
    local record = records[index]
    if record.self and (record.def.update or record.def.states) then
      roster.add(record)
    end
  end
  -- Forgetting visits every record, so it waits until a share of them can go.
  if removed_count * 4 > #records then
    forget_removed()
  end
  committed_count = #entities.records
end

---Removes all but those that follow the player.
function entities.clear()
  for _, record in ipairs(entities.records) do
    if not record.persistent then
      entities.remove(record)
    end
  end
  entities.commit()
end

---Points every live entity at its kind's new code.
function entities.reload()
  -- Lowering the edition takes away the kinds that it added.
  for _, record in ipairs(entities.records) do
    if not editions.has("kind", record.kind.name) and not kinds.find(record.kind.name) then
      entities.remove(record)
    end
  end
  local records = living(entities.records)
  for _, record in ipairs(records) do
    record.kind = kinds.get(record.kind.name)
    record.def = record.kind.def
    native.entity_adopt(record.self, record.kind.fields)
    events.adopt(record)
    for _, adopt in ipairs(systems.for_kind(record.kind).adopt) do
      adopt(record)
    end
  end
  for _, record in ipairs(records) do
    if record.self then
      fsm.adopt(record)
    end
  end
  -- A kind may have gained or lost its code, so every entity is committed again.
  roster.clear()
  committed_count = 0
  forget_removed()
  entities.commit()
end

local methods = {}

---@param self corbel.Entity
function methods.remove(self)
  native.changing()
  entities.remove(owners.of(self))
end

public.add("corbel.Entity", methods)

editions.on_select(function()
  local shared = entities.shared
  for key in pairs(shared) do
    shared[key] = (key == "room" or key == "game") and shared[key] or nil
  end
  for key, method in pairs(public.methods("corbel.Entity")) do
    shared[key] = method
  end
end)

return entities
