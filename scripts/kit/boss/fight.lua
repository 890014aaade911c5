-- What a boss fight does to its room: it locks the doors, changes the music and the camera, plays
-- the scenes and saves the win.
local music = require "runtime.music"
local blows = require "kit.combat.blows"
local cutscene = require "kit.cutscene"
local damage = require "kit.damage"
local entities = require "runtime.entities"
local events = require "runtime.events"
local owners = require "runtime.owners"
local rooms = require "runtime.rooms"
local save = require "runtime.save"

---@class kit.Fight: runtime.System
local fight = { only_for = "kit.boss" }

-- A player who is farther above or below the boss than this does not start the fight.
local WAKING_HEIGHT = 64

---@class kit.FightState
---@field boss? corbel.Entity
---@field silenced? boolean the fight has taken over the music
---@field music_before? runtime.Score
---@field met table<string, boolean> the bosses whose entrance has been seen
local kept = corbel.keep("kit.boss.fight", { met = {} })

---@return corbel.Entity? boss who is being fought
function fight.boss()
  return kept.boss
end

---@param boss corbel.Entity
---@return corbel.Entity[]
local function doors_of(boss)
  if boss.doors == nil then
    return entities.all("door")
  end
  local names, doors = boss.doors, {}
  if type(names) == "string" then
    names = {}
    for name in boss.doors:gmatch("[^,%s]+") do
      names[#names + 1] = name
    end
  end
  for index, name in ipairs(names) do
    doors[index] = entities.get(name)
      or error(("the boss's door '%s' is not in this room"):format(tostring(name)))
  end
  return doors
end

---@param doors corbel.Entity[]
local function open(doors)
  for _, door in ipairs(doors) do
    if owners.find(door) then
      door.locked, door.open = nil, true
    end
  end
end

---Removes a boss that was beaten before, and leaves its doors open.
---@param boss corbel.Entity
---@return boolean left
function fight.retire(boss)
  local won = rooms.current.self.saved[boss.saved_as] == true
  if won then
    open(doors_of(boss))
    entities.remove(owners.of(boss))
  end
  return won
end

---Whether the player is near, with no door in between that would lock the player out.
---@param boss corbel.Entity
---@return boolean
function fight.provoked(boss)
  local player = blows.target_player()
  if not player or math.abs(player.x - boss.x) >= boss.wake_range then
    return false
  end
  local left, right = math.min(player.x - player.w, boss.x), math.max(player.x + player.w, boss.x)
  for _, door in ipairs(doors_of(boss)) do
    local level = math.abs(door.y - player.y) <= WAKING_HEIGHT
    if level and door.x + door.w / 2 > left and door.x - door.w / 2 < right then
      return false
    end
  end
  return math.abs(player.y - boss.y) <= WAKING_HEIGHT
end

---Plays the room's scene `boss_NAME` if it has one, and otherwise the boss's own scene `NAME`.
---@param boss corbel.Entity
---@param name string
local function play(boss, name, ...)
  local room = rooms.current.self
  if (room.cutscenes or {})["boss_" .. name] then
    cutscene.play(room, "boss_" .. name, boss, ...)
  elseif boss.cutscenes[name] then
    cutscene.play(boss, name, ...)
  end
end

---@param boss corbel.Entity
function fight.introduce(boss)
  local doors = doors_of(boss)
  owners.of(boss).locked_doors = doors
  for _, door in ipairs(doors) do
    door.locked = true
  end
  if boss.music and not kept.silenced then
    kept.silenced, kept.music_before = true, music.score()
    music.play(nil)
  end
  local key = ("%s/%s"):format(rooms.current.id, boss.saved_as)
  play(boss, "entrance", kept.met[key] == true)
  kept.met[key] = true
end

---@param boss corbel.Entity
function fight.begin(boss)
  kept.boss = boss
  if boss.music then
    music.play(boss.music, { fade = 0.2 })
  end
  events.emit("boss_fight_toggled", true, boss)
end

local function stop()
  local boss = kept.boss
  kept.boss = nil
  if boss then
    events.emit("boss_fight_toggled", false, boss)
  end
end

---Another boss in the room that has woken and is still alive.
---@param boss corbel.Entity
---@return runtime.Entity?
local function survivor(boss)
  for _, record in ipairs(entities.records) do
    if record.locked_doors and record.self ~= boss and damage.living(record.self) then
      return record
    end
  end
end

local function restore_music()
  if kept.silenced then
    music.resume(kept.music_before or {})
    kept.silenced, kept.music_before = nil, nil
  end
end

---The win is written at once, so that nothing that happens to the player afterwards undoes it.
---@param boss corbel.Entity
function fight.win(boss)
  rooms.current.self.saved[boss.saved_as] = true
  owners.of(boss).locked_doors = owners.of(boss).locked_doors or doors_of(boss)
  for _, record in ipairs(entities.records) do
    if record.self and record.self.cast_by == boss then
      entities.remove(record)
    end
  end
  local other = survivor(boss)
  if other then
    kept.boss = kept.boss and other.self
  else
    if kept.silenced then
      music.play(nil)
    end
    stop()
  end
  events.emit("boss_defeated", boss)
  save.write()
  if damage.living(rooms.current.self.player) then
    play(boss, "defeat")
  end
end

function fight.adopt(record)
  local self = record.self
  if not record.spawned_hp then
    self.max_hp, record.spawned_hp = self.hp, self.hp
  end
end

---The boss's `init` may have changed its hit points.
function fight.initialised(record)
  local self = record.self
  if record.spawned_hp and self.max_hp == record.spawned_hp then
    self.max_hp = self.hp
  end
end

---An `on_death` that replaces the kit's must not leave the player locked in the arena.
function fight.left_dead(record)
  if record.def["kit.boss"] and record.state ~= "dead" then
    record.self:set_state("dead")
  end
end

function fight.room_leaving()
  stop()
  restore_music()
end

fight.removing_key = "locked_doors"

---The doors are unlocked however the last boss is removed.
---@param record runtime.Entity
function fight.removing(record)
  local other = survivor(record.self)
  if other then
    kept.boss = kept.boss and other.self
    local doors = record.locked_doors
    table.move(doors, 1, #doors, #other.locked_doors + 1, other.locked_doors)
    return
  end
  if kept.boss == record.self then
    stop()
  end
  restore_music()
  open(record.locked_doors)
end

return fight
