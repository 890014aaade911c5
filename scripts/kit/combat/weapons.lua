-- Weapons as data. `weapons` in game.lua adds to these, or replaces them.
local kinds = require "runtime.kinds"
local owners = require "runtime.owners"
local problems = require "runtime.problems"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local state = require "runtime.state"
local tables = require "runtime.tables"

---@class kit.Weapons: runtime.System
local weapons = { game_keys = { weapons = "table" } }

---@type table<string, corbel.Weapon>
local KIT = {
  sword = {
    { clip = "attack1", damage = 10 },
    { clip = "attack2", damage = 15 },
    { clip = "attack3", damage = 20, knockback = 140 },
  },
  cleave = {
    { clip = "attack3", damage = 25, knockback = 200, time = 0.8, hit_at = 0.233, radius = 15 },
  },
  sabre = {
    {
      clip = "slash",
      damage = 8,
      time = 0.25,
      hit_at = 0.033,
      hit_for = 0.1,
      reach = 19,
      move = 1,
      aim = true,
      bounce = 280,
      cancel = true,
    },
  },
}
local SWING = {
  clip = "attack1",
  damage = 10,
  time = 0.467,
  hit_at = 0.133,
  hit_for = 0.05,
  reach = 20,
  radius = 13,
  lunge = 40,
  move = 0,
  bounce = 0,
  knockback = 60,
  sound = "kit:sounds/swing.wav",
}
local KEYS = {
  clip = "string",
  damage = "nonnegative",
  time = "positive",
  hit_at = "nonnegative",
  hit_for = "nonnegative",
  reach = "number",
  radius = "nonnegative",
  lunge = "number",
  move = "nonnegative",
  aim = "boolean",
  bounce = "nonnegative",
  cancel = "boolean",
  knockback = "nonnegative",
  sound = "string|boolean",
  projectile = "string",
}

---@type table<string, corbel.Weapon>
local known = {}

---@param place runtime.Place
---@param given any
---@return corbel.Swing
local function read_swing(place, given)
  local swing = tables.merge(SWING, schema.check_table(place, given, KEYS, "swing key"))
  if swing.hit_at >= swing.time then
    place:report(("hit_at must be less than time, which is %s"):format(swing.time))
  end
  return swing
end

---@param place runtime.Place
---@param name string
---@param given any
local function add(place, name, given)
  if type(given) ~= "table" or given[1] == nil then
    return place:report(
      ("weapon '%s' must be a list of swings, as in { { damage = 10 } }"):format(name)
    )
  end
  local weapon = {}
  for key, value in pairs(given) do
    if math.type(key) == "integer" then
      weapon[#weapon + 1] = read_swing(place, value)
    elseif key ~= "reset_time" then
      place:at(key):report(problems.unknown("weapon key", key, { "reset_time" }))
    elseif schema.check(place:at(key), value, "nonnegative", key) then
      weapon.reset_time = value
    end
  end
  known[name] = weapon
end

---@param def table
---@param place runtime.Place
function weapons.configure(def, place)
  known = {}
  for _, source in ipairs { KIT, def.weapons or {} } do
    for name, weapon in pairs(source) do
      add(place:at("weapons"):at(name), name, weapon)
    end
  end
  local held = type(def.player) == "table" and def.player.weapons
  for _, name in pairs(type(held) == "table" and held or {}) do
    if name and not known[name] then
      place:at("player"):at("weapons"):report(problems.unknown("weapon", name, known))
    end
  end
end

---@param kind runtime.Kind
function weapons.check_kind(kind)
  for name, weapon in pairs(kind.name == "player" and known or {}) do
    for _, swing in ipairs(weapon) do
      if swing.projectile and not kinds.find(swing.projectile) then
        local place = problems.place("game.lua", "weapons", name, "projectile")
        place:report(problems.unknown("kind", swing.projectile, kinds.names()))
      end
    end
  end
end

---@param name string
---@return corbel.Weapon
function weapons.get(name)
  return known[name] or error(problems.unknown("weapon", name, known))
end

---@return corbel.Player? player nil if the room has none, or it is not the kit's
local function kit_player()
  local record = owners.find(rooms.player())
  return record and record.openings and record.self
end

---A save may be older than the game, and name a weapon that is gone.
---@param held any
---@return (string|false)[]?
local function usable(held)
  if type(held) ~= "table" then
    return nil
  end
  local first, second = held[1] or false, held[2] or false
  return (not first or known[first]) and (not second or known[second]) and { first, second } or nil
end

---Only a list that a script gave the player is kept, so that game.lua's applies until then.
function weapons.saving()
  local player = kit_player()
  if player then
    state.keep("kit.progress").weapons = usable(rawget(player, "weapons"))
  end
end

weapons.room_leaving = weapons.saving

function weapons.room_populate()
  local player = kit_player()
  if player and rawget(player, "weapons") == nil then
    player.weapons = usable(state.keep("kit.progress").weapons)
  end
end

function weapons.save_reset()
  local player = kit_player()
  if player then
    player.weapons = nil
  end
end

return weapons
