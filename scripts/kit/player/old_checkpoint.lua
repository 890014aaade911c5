-- Makes sure that a checkpoint from before an update or a reload never traps the player. If its
-- entity has moved, the checkpoint follows it. A player who dies there twice without having stood
-- safely goes back to the room's start, and if that is as deadly, to the game's.
local entities = require "runtime.entities"
local game = require "runtime.game"
local native = require "native"
local rooms = require "runtime.rooms"
local save = require "runtime.save"
local state = require "runtime.state"
local tables = require "runtime.tables"

---@type runtime.System
local old_checkpoint = {}

local SAFE_TICKS, DEATHS_ALLOWED = 6, 2

---`checkpoint_entity` describes the entity that set `checkpoint`: its kind, name and place, and the
---places of the others of its kind in that room.
local progress = save.section("progress")

---`doubted` is the checkpoint while it has not been seen to be safe, `trial` counts from the
---player's arrival there, and `lethal` is the last checkpoint that failed.
---@type { doubted: table?, deaths: integer?, trial: { hp: any, ticks: integer }?, lethal: table? }
local kept = state.unhashed.old_checkpoint or {}
state.unhashed.old_checkpoint = kept

local function doubt()
  kept.doubted = type(progress.checkpoint) == "table" and progress.checkpoint or nil
  kept.deaths, kept.trial = 0, nil
end

old_checkpoint.start = doubt
old_checkpoint.changing_slot = doubt
old_checkpoint.reloaded = doubt

---@param thing { x: any, y: any }
---@return string
local function place_of(thing)
  return ("%s,%s"):format(thing.x, thing.y)
end

---@param checkpoint corbel.Entity
local function describe(checkpoint)
  local others = {}
  for _, other in ipairs(entities.all(checkpoint.kind)) do
    others[place_of(other)] = other ~= checkpoint or nil
  end
  local name = checkpoint.name ~= "" and checkpoint.name or nil
  progress.checkpoint_entity =
    { kind = checkpoint.kind, name = name, place = place_of(checkpoint), others = others }
end

corbel.on("checkpoint_reached", function(checkpoint)
  if native.is_entity(checkpoint) then
    describe(checkpoint)
  end
  if tables.equal(progress.checkpoint, kept.lethal) then
    doubt()
  end
end)

---The entity that the saved one has become: the one with its name, else the nearest that stands
---where none stood before.
---@param spot kit.Spot
---@return corbel.Entity?
local function moved_entity(spot)
  local was = progress.checkpoint_entity
  if type(was) ~= "table" or type(was.others) ~= "table" or was.place ~= place_of(spot) then
    return nil
  end
  local best, least = nil, math.huge
  for _, record in ipairs(entities.records) do
    local entity = record.self
    if entity and record.kind.name == was.kind then
      local distance = math.abs(entity.x - spot.x) + math.abs(entity.y - spot.y)
      if distance == 0 then
        return nil
      end
      local is_namesake = was.name ~= nil and entity.name == was.name
      local rank = is_namesake and -1 / distance or distance
      if rank < least and not was.others[place_of(entity)] then
        best, least = entity, rank
      end
    end
  end
  return best
end

function old_checkpoint.room_entered(room, arrival)
  local spot, player = kept.doubted, rooms.player()
  kept.trial = nil
  local returning = arrival.how == "start" or arrival.how == "respawn"
  if not (spot and player and returning) or spot ~= progress.checkpoint then
    return
  elseif spot.room ~= room.id or spot.x ~= arrival.x or spot.y ~= arrival.y then
    return
  end
  local moved = spot.x and moved_entity(spot)
  if moved then
    spot.x, spot.y = moved.x, moved.y
    describe(moved)
    native.entity_teleport(player, spot.x, spot.y)
  end
  kept.trial = { hp = player.hp, ticks = 0 }
end

function old_checkpoint.control()
  local trial, player = kept.trial, kept.trial and rooms.player()
  if not (trial and player) or player.state == "dead" or player.hp ~= trial.hp then
    return
  end
  local afloat = player.state == "swim" or player.state == "tread"
  if player.grounded or player.gravity == 0 or afloat then
    trial.ticks = trial.ticks + 1
  end
  if trial.ticks >= SAFE_TICKS then
    kept.doubted, kept.trial = nil, nil
  end
end

corbel.on("player_died", function()
  local spot = kept.trial and kept.doubted
  if not spot or spot ~= progress.checkpoint then
    return
  end
  kept.deaths, kept.trial = kept.deaths + 1, nil
end)

-- This waits for the respawn, since the dying player may still touch the checkpoint's entity.
function old_checkpoint.respawning()
  local spot = kept.doubted
  if spot and spot == progress.checkpoint and kept.deaths >= DEATHS_ALLOWED then
    kept.lethal, progress.checkpoint_entity = spot, nil
    local room = spot.x and spot.room or spot.room ~= game.def.start and game.def.start
    progress.checkpoint = room and { room = room } or nil
    doubt()
  end
end

return old_checkpoint
