-- The current room: entering it, leaving it, and the object that its script knows as `self`.
local editions = require "runtime.editions"
local entities = require "runtime.entities"
local events = require "runtime.events"
local game = require "runtime.game"
local native = require "native"
local owners = require "runtime.owners"
local public = require "runtime.public"
local room_scripts = require "runtime.room_scripts"
local schema = require "runtime.schema"
local state = require "runtime.state"
local systems = require "runtime.systems"
local timers = require "runtime.timers"

local rooms = {}

---@class runtime.Room: runtime.Owner
---@field id string
---@field place runtime.Place its script
---@field fields table all of its script's; `def` lacks those that a later edition gives a meaning
---@field declared? table
---@field areas table<string, table> copies of the script's, to which the map's are added
---@field triggers table<string, table>
---@field cameras table<string, table>
---@field bounds corbel.Rect
---@field start? { x: number, y: number } where the player begins
---@field [string] any what systems keep with it

---@class runtime.Arrival
---@field room string
---@field how "start"|"respawn"|"door"|"edge"
---@field x? number where the player's feet go; by default the room's start
---@field y? number
---@field shift? { x: number, y: number } at an edge: what is added to the old room's coordinates
---@field slot? integer a save slot to load on the way, which may change where the player arrives
---@field insists? boolean the player chose it in a menu, so no death or other door calls it off
---@field [string] any

---@type runtime.Room
rooms.current = nil

---@type runtime.Arrival?
local requested
rooms.methods = {}

---The room's `player`, or nil if it has none or that entity has been removed.
---@return corbel.Entity?
function rooms.player()
  local player = rooms.current and rawget(rooms.current.self, "player")
  return owners.by_self[player] and player or nil
end

---A key that game.lua sets for all rooms, and a room's script may override, with false too.
---@param key string
---@return any
function rooms.setting(key)
  local value = rooms.current.def[key]
  if value == nil then
    return game.def[key]
  end
  return value
end

local built_in = {}

---@param self corbel.Room
---@param kind string
---@param fields? table
---@return corbel.Entity
function built_in.spawn(self, kind, fields)
  owners.of(self)
  -- No tail call, so that the traceback keeps the caller's line.
  return (entities.spawn(kind, fields))
end

---@param name string
---@return corbel.Entity?
function built_in.get(_, name)
  return entities.get(schema.expect(name, "any", "the name"))
end

---@param kind? string
---@return corbel.Entity[]
function built_in.all(_, kind)
  return entities.all(schema.expect(kind, "string|nil", "the kind"))
end

public.add("corbel.Room", built_in)

editions.on_select(function()
  rooms.methods = public.methods("corbel.Room")
  rooms.methods.game = game.self
end)

---Takes the room's newest script. Zones are copies, so that systems may fill them in.
---@param room runtime.Room
local function read_script(room)
  local def, place, fields = room_scripts.find(room.id)
  room.def, room.place = def or error(room_scripts.unknown(room.id)), place
  room.fields = fields or room.def
  for _, key in ipairs { "areas", "triggers", "cameras" } do
    room[key] = {}
    for name, zone in pairs(room.def[key] or {}) do
      if schema.check(place:at(key):at(name), zone, "table", tostring(name)) then
        room[key][name] = state.copy(zone)
      end
    end
  end
end

---A room that is described but not entered.
---@param id string
---@return runtime.Room
function rooms.describe(id)
  local room = { id = id, label = ("room '%s'"):format(id), self = false }
  read_script(room)
  return room
end

---@param room runtime.Room
---@param arrival runtime.Arrival
local function leave(room, arrival)
  systems.run("room_leaving", room, arrival)
  if room.def.exit then
    room.def.exit(room.self)
  end
  state.saved_by_room[room.id] = room.self.saved
  systems.run("room_exited", room, arrival)
  entities.clear()
  timers.forget(room)
  events.forget(room)
  owners.remove(room)
end

---@param arrival runtime.Arrival
function rooms.enter(arrival)
  local room, old = rooms.describe(arrival.room), rooms.current
  local player = old and rawget(old.self, "player")
  if old then
    leave(old, arrival)
  end
  if arrival.slot then
    systems.run("changing_slot", arrival)
    room, player = rooms.describe(arrival.room), nil
  end
  room.self = setmetatable(
    { id = room.id, player = player, saved = state.saved_by_room[room.id] },
    {
      __index = function(_, key)
        local value = room.fields[key]
        if value == nil then
          return rooms.methods[key]
        end
        return value
      end,
    }
  )
  rooms.current, entities.shared.room = room, room.self
  owners.add(room)
  state.refresh(room)
  state.saved_by_room[room.id] = room.self.saved
  events.adopt(room)
  systems.run("room_layout", room, arrival)
  systems.run("room_populate", room, arrival)
  if room.def.enter then
    room.def.enter(room.self)
  end
  entities.commit()
  systems.run("room_entered", room, arrival)
  events.emit("room_entered", room.self)
end

---The change happens at the end of this tick; the last request wins, but a change of save slot
---gives way only to another.
---@param arrival runtime.Arrival
function rooms.request(arrival)
  native.changing()
  if not room_scripts.find(schema.expect(arrival.room, "string", "the room")) then
    error(room_scripts.unknown(arrival.room))
  end
  if arrival.slot or not rooms.slot_request() then
    requested = arrival
  end
end

---@return runtime.Arrival? arrival the change of save slot that is waiting for the tick's end
function rooms.slot_request()
  return requested and requested.slot and requested or nil
end

---@param owner runtime.Room|runtime.Game
---@param key string
---@param wanted string
local function refuse_field(owner, key, wanted)
  local value = rawget(owner.self, key)
  local found = native.is_entity(value) and "entity" or type(value)
  local message = "`%s` of %s must be %s, but a script has set it to a value of type %s"
  owner.place:at(key):report(message:format(key, owner.label, wanted, found))
end

---@param owner runtime.Room|runtime.Game
---@param key string
---@return any value
local function check_table(owner, key)
  local value = rawget(owner.self, key)
  if type(value) ~= "table" or native.is_entity(value) then
    refuse_field(owner, key, "a table")
  end
  return value
end

-- What the last check found. The fields seldom change, and comparing is cheaper than checking.
local checked = {}

---Checks the fields that scripts can write and the engine reads. A mistake is then caught in its
---own tick, which can be undone, and not at a later reload or save.
function rooms.check_fields()
  local room = rooms.current
  local player = rawget(room.self, "player")
  if player and player ~= checked.player and not native.is_entity(player) then
    refuse_field(room, "player", "an entity or nil")
  end
  checked.player = player
  if room ~= checked.room or room.self.vars ~= checked.vars or room.self.saved ~= checked.saved then
    checked.vars, checked.saved = check_table(room, "vars"), check_table(room, "saved")
    checked.room = room
  end
  local self = game.self
  if
    not checked.game_vars
    or self.vars ~= checked.game_vars
    or self.saved ~= checked.game_saved
  then
    checked.game_vars, checked.game_saved = check_table(game, "vars"), check_table(game, "saved")
  end
end

function rooms.commit()
  local arrival = requested
  requested = nil
  rooms.check_fields()
  if arrival then
    rooms.enter(arrival)
    rooms.check_fields()
  end
end

---@param room runtime.Room
---@param id string
local function rename(room, id)
  local old = room.id
  room.id, room.self.id, room.label = id, id, ("room '%s'"):format(id)
  state.saved_by_room[old] = nil
  state.saved_by_room[id] = room.self.saved
  systems.run("room_renamed", old, id)
end

function rooms.reload()
  local room = rooms.current
  local id = systems.ask("new_room_id", room)
  if id and id ~= room.id then
    rename(room, id)
  end
  if not room_scripts.find(room.id) then
    local advice = "the room that is being played is gone; bring it back, or start the game again"
    game.place:report(("%s: %s"):format(advice, room_scripts.unknown(room.id)))
  end
  read_script(room)
  state.refresh(room)
  events.adopt(room)
  systems.run("room_layout", room)
end

return rooms
