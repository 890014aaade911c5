-- The system that puts the player in each room and passes on the input. A game's player need not
-- be the kit's: any kind named "player" is spawned, carried between rooms and respawned.
local abilities = require "kit.player.abilities"
local added_states = require "kit.player.added_states"
local bodies = require "kit.physics.bodies"
local clock = require "runtime.clock"
local controls = require "kit.player.controls"
local effects = require "kit.player.effects"
local entities = require "runtime.entities"
local events = require "runtime.events"
local fsm = require "runtime.fsm"
local game = require "runtime.game"
local input = require "runtime.input"
local life = require "kit.player.life"
local memory = require "kit.player.memory"
local momentum = require "kit.player.momentum"
local motion = require "kit.player.motion"
local native = require "native"
local owners = require "runtime.owners"
local public = require "runtime.public"
local rooms = require "runtime.rooms"
local rules = require "kit.player.rules"
local squash = require "kit.player.squash"
local tuning = require "kit.player.tuning"

---@type runtime.System
local system = {
  game_keys = { player = "table" },
  room_keys = { player = "boolean" },
  start = life.start,
  changing_slot = life.start,
  room_renamed = life.room_renamed,
}

public.add("corbel.Game", {
  checkpoint = life.checkpoint,
  set_checkpoint = life.set_checkpoint,
  respawn = life.respawn,
})

-- These states set the player's height themselves.
local LOW_STATES = { crouch_idle = true, crouch_move = true, ledge_climb = true, dead = true }

---@return runtime.Entity?
local function find_player()
  return owners.find(rooms.player())
end

---@param def table
---@return boolean
local function is_platformer(def)
  return def.intent == memory.intent
end

function system.configure(def, place)
  tuning.configure(def.player or {}, place:at("player"))
end

function system.check_kind(kind)
  if kind.name == "player" and is_platformer(kind.def) then
    abilities.check(kind.def, game.place:at("player"):at("abilities"))
    added_states.gather(kind)
  end
end

function system.spawns_need(kind)
  return kind.name == "player" or is_platformer(kind.def)
end

function system.adopt(record)
  local def = record.def
  record.openings = nil -- only the kit's player has them, and a reload may have changed its kind
  if def.hp and record.kind.name == "player" then
    def.max_hp = def.max_hp or def.hp
  end
  if is_platformer(def) then
    if (find_player() or record) ~= record then
      error("there is a player already, which the room spawns by itself: use the room's `player`")
    end
    abilities.check(def, game.place:at("player"):at("abilities"))
    def.max_hp, record.openings = def.max_hp or def.hp, added_states.gather(record.kind)
    rooms.current.self.player, record.persistent = record.self, true
  end
end

---Leaves the player at rest, with no state left over from the last place.
---@param record runtime.Entity
local function calm(record)
  local self = record.self
  self.vx, self.vy = 0, 0
  if not is_platformer(record.def) then
    return record.def.initial and fsm.switch(record, record.def.initial)
  end
  controls.forget_presses()
  rules.refill()
  motion.end_jump()
  motion.stand(self)
  memory.coyote_until, memory.fall_speed = -1, 0
  memory.next_surface, memory.lift.kept_until, memory.wall_lift.kept_until = nil, nil, nil
  fsm.switch(record, motion.settle(self))
  self.vx, self.vy = 0, 0
end

---@param arrival runtime.Arrival
---@return number x
---@return number y
local function spot_of(arrival)
  local start, room = assert(rooms.current.start), rooms.current.bounds
  local x, y = arrival.x or start.x, arrival.y or start.y
  -- A saved checkpoint may be older than the map, and the player would die there for ever.
  local outside = x < room.x or x > room.x + room.w or y - tuning.values.h > room.y + room.h
  if outside and arrival.how ~= "door" then
    return start.x, start.y
  end
  return x, y
end

---@param record runtime.Entity
---@param arrival runtime.Arrival
local function arrive(record, arrival)
  local self = record.self
  if arrival.how == "edge" then
    local last = memory.last_wall
    memory.next_surface = memory.next_surface and memory.next_surface + arrival.shift.y
    if last then
      last.x, last.y = last.x + arrival.shift.x, last.y + arrival.shift.y
    end
    return
  end
  if arrival.how == "respawn" then
    life.revive(self)
    self.hp, record.shielded_until = self.max_hp, nil
  end
  self.vy = 0
  native.entity_teleport(self, spot_of(arrival))
  calm(record)
end

---With no level there is nothing to stand on, and the player would fall and die over and over.
local function confine_to_empty_room()
  local record, empty = find_player(), not rooms.current.level
  if record and record.openings and empty ~= (record.confined or false) then
    record.confined = empty
    bodies.set(record.self, { confined = empty })
  end
end

system.reloaded = confine_to_empty_room

---Only the room's `player` follows to the next room. An entity that a script has taken out of that
---field stays behind, and so does the player of a save slot that is being left.
function system.room_leaving(_, arrival)
  local player = not arrival.slot and find_player()
  for _, record in ipairs(entities.records) do
    record.persistent = record == player or record.ferried
  end
end

function system.room_populate(room, arrival)
  local record = find_player()
  if room.def.player == false then
    room.self.player = nil
    if record then
      entities.remove(record)
    end
    return
  end
  life.note_arrival(arrival)
  if record then
    arrive(record, arrival)
  else
    life.revive(nil)
    local x, y = spot_of(arrival)
    room.self.player = entities.spawn("player", { x = x, y = y }, room.place)
    record = find_player()
  end
  if record then
    record.persistent = true
    confine_to_empty_room()
  end
end

system.removing_key = "openings"

function system.removing()
  clock.set_scale("dash_aim", nil)
  memory.crouched, memory.climb, memory.own_gravity, memory.dim = nil, nil, nil, nil
  memory.next_surface, memory.raised_max_fall, memory.squash = nil, nil, nil
  tuning.change(nil)
end

function system.room_entered(_, arrival)
  local record = find_player()
  if record and arrival.how == "respawn" then
    events.emit("player_respawned", record.self)
  end
end

function system.control(dt)
  local record = find_player()
  if record then
    life.watch(record.self)
  end
  if not (record and record.self and record.openings) then
    return
  end
  local self = record.self
  controls.read(record.state)
  -- Water calls `immerse` after the player's update, so the states act on the last tick's call.
  memory.surface, memory.next_surface = memory.next_surface, nil
  momentum.fall_fast(self, dt)
  effects.blink(self)
  if record.state == "dash" then
    memory.dash_ready_at = clock.time + tuning.values.dash_cooldown
  end
  if not LOW_STATES[record.state] then
    motion.stand(self)
  end
  if dt > 0 and not input.borrowed() then
    added_states.try(record)
  end
end

function system.scripts(dt)
  local record = find_player()
  if record and record.openings then
    squash.show(record, dt)
  end
end

return system
