-- How the rest of the engine and the kit plug into the runtime. kit/systems.lua lists the modules;
-- each hook runs on those that have it, in that order.
local dev_modules = require "runtime.dev_modules"
local tables = require "runtime.tables"

local systems = {}

---@class runtime.System
---@field game_keys? table<string, runtime.Type> what it adds to game.lua
---@field room_keys? table<string, runtime.Type> and to a room's script
---@field bare_game? fun(launch: table): table? stands in for game.lua
---@field find_room? fun(id: string): table? a room that has no script
---@field room_ids? fun(ids: string[]) adds those of such rooms
---@field configure? fun(game: table, place: runtime.Place) after each load; starts from defaults
---@field start? fun(arrival: runtime.Arrival) before the first room; may change where
---@field room_leaving? fun(room: runtime.Room, arrival: runtime.Arrival)
---@field room_exited? fun(room: runtime.Room, arrival: runtime.Arrival) its entities still live
---@field changing_slot? fun(arrival: runtime.Arrival) between two rooms; as `start`, for a new slot
---@field room_layout? fun(room: runtime.Room, arrival?: runtime.Arrival) nil after a reload
---@field room_populate? fun(room: runtime.Room, arrival: runtime.Arrival) before `enter`
---@field room_entered? fun(room: runtime.Room, arrival: runtime.Arrival) after `enter`
---@field only_for? string `adopt` and `initialised` are only for kinds that have this key
---@field spawn_key? string a spawn skips `adopt` unless its kind or its fields have this key
---@field spawns_need? fun(kind: runtime.Kind): boolean if not, only a reload runs `adopt`
---@field adopt? fun(record: runtime.Entity, fields?: table) at a spawn; after a reload, no fields
---@field initialised? fun(record: runtime.Entity) after its `init`, before its first state
---@field left_dead? fun(record: runtime.Entity) its `on_death` left it in its state, with no hp
---@field removing? fun(record: runtime.Entity)
---@field removing_key? string `removing` is only for records that have this key
---@field new_room_id? fun(room: runtime.Room): string? during a reload, if its level was renamed
---@field room_renamed? fun(old: string, new: string)
---@field go_back_to? fun(stalled: boolean): integer? during a reload: the first tick to undo
---@field reloaded? fun()
---@field respawning? fun() before the place where the player comes back is chosen
---@field saving? fun() before the kit's tables are written to the save
---@field save_reset? fun() after they have gone back to their defaults
---@field setting_changed? fun(name: string) one that affects play
---@field begin_tick? fun()
---@field control? fun(dt: number) after the room's update, before entities; not while paused
---@field scripts? fun(dt: number, real_dt: number) after entities and timers; not while paused
---@field move? fun(dt: number, real_dt: number)
---@field deliver? fun(dt: number, real_dt: number)
---@field trigger_fired? fun(zone: table, name: string) the player entered one that is not spent
---@field direct? fun(dt: number, real_dt: number) after spawns, removals and a room change
---@field camera? fun(dt: number, real_dt: number)
---@field crossing? fun(): boolean? whether the view is still blending in from the last room
---@field animate? fun(dt: number, real_dt: number)
---@field draw? fun()
---@field trace? fun(line: table)
---@field check_room? fun(room: runtime.Room) for `corbel check`; the room is not entered
---@field check_kind? fun(kind: runtime.Kind)
---@field check_words? fun(words: string): string? what is wrong with a text of a language

---@type runtime.System[]
local loaded = {}
---@type table<string, any[]>
local by_key = {}

---@class runtime.EntityHooks the hooks that one kind has a use for
---@field adopt function[]
---@field spawning function[] those of `adopt` that a spawn may need
---@field spawn_keys (string|false)[] for each of those, the field that a spawn needs it for
---@field initialised function[]
---@field removing function[]
---@field removing_keys (string|false)[] likewise

---@type table<runtime.Kind, runtime.EntityHooks>
local by_kind = {}

function systems.load()
  loaded, by_key = {}, {}
  for _, name in ipairs(require "kit.systems") do
    local find = name:find("^dev%.") and dev_modules.find or require
    local system = find(name)
    loaded[#loaded + 1] = system
  end
  by_key, by_kind = {}, {}
end

---@param key string
---@return any[]
local function all(key)
  local values = by_key[key]
  if not values then
    values = {}
    for _, system in ipairs(loaded) do
      values[#values + 1] = system[key]
    end
    by_key[key] = values
  end
  return values
end

systems.all = all

---@param hook string
---@param first? any
---@param second? any
function systems.run(hook, first, second)
  local functions = by_key[hook] or all(hook)
  for index = 1, #functions do
    functions[index](first, second)
  end
end

---@param kind runtime.Kind
---@return runtime.EntityHooks
function systems.for_kind(kind)
  local hooks = by_kind[kind]
  if hooks then
    return hooks
  end
  hooks = {
    adopt = {},
    spawning = {},
    spawn_keys = {},
    initialised = {},
    removing = {},
    removing_keys = {},
  }
  for _, system in ipairs(loaded) do
    if not system.only_for or kind.def[system.only_for] then
      local key = system.spawn_key
      hooks.adopt[#hooks.adopt + 1] = system.adopt
      if system.adopt and (not system.spawns_need or system.spawns_need(kind)) then
        table.insert(hooks.spawning, system.adopt)
        table.insert(hooks.spawn_keys, key and not kind.def[key] and key or false)
      end
      hooks.initialised[#hooks.initialised + 1] = system.initialised
    end
    if system.removing then
      table.insert(hooks.removing, system.removing)
      table.insert(hooks.removing_keys, system.removing_key or false)
    end
  end
  by_kind[kind] = hooks
  return hooks
end

---The first answer that any system gives.
---@param hook string
---@return any
function systems.ask(hook, ...)
  for _, ask in ipairs(all(hook)) do
    local answer = ask(...)
    if answer then
      return answer
    end
  end
end

---The entries of the given tables, and of each system's table under `key`, in one new table.
---@param key string
---@param ... table
---@return table
function systems.gather(key, ...)
  return tables.assign(tables.merge(...), table.unpack(all(key)))
end

return systems
