-- The player's death and respawn, and the checkpoint.
local bodies = require "kit.physics.bodies"
local clock = require "runtime.clock"
local events = require "runtime.events"
local fsm = require "runtime.fsm"
local game = require "runtime.game"
local native = require "native"
local owners = require "runtime.owners"
local room_scripts = require "runtime.room_scripts"
local rooms = require "runtime.rooms"
local state = require "runtime.state"
local systems = require "runtime.systems"
local tuning = require("kit.player.tuning").values

local life = {}

---@alias kit.Spot { room: string, x: number?, y: number? }

local FARTHEST = 1e6

---@type { checkpoint: kit.Spot?, abilities: table }
local progress = state.keep("kit.progress", { abilities = {} })
---`entry` stands in for the checkpoint until the player reaches one.
---@type { entry: kit.Spot?, died_at: number? }
local kept = state.keep("kit.player.life")

---@param value any
---@return boolean
local function is_coordinate(value)
  return type(value) == "number" and value >= -FARTHEST and value <= FARTHEST
end

---A save may be older than the game, and name a room that is gone.
---@param spot any
---@return kit.Spot?
local function usable(spot)
  local named = type(spot) == "table" and type(spot.room) == "string"
  local placed = named
    and (is_coordinate(spot.x) and is_coordinate(spot.y) or not (spot.x or spot.y))
  return placed and room_scripts.find(spot.room) and spot or nil
end

---@param old string
---@param new string
function life.room_renamed(old, new)
  for _, spot in pairs { progress.checkpoint, kept.entry } do
    if type(spot) == "table" and spot.room == old then
      spot.room = new
    end
  end
end

---@param arrival runtime.Arrival
function life.start(arrival)
  progress.abilities = type(progress.abilities) == "table" and progress.abilities or {}
  kept.entry = nil
  local resumes = arrival.slot or not arrival.chosen and tuning.resume
  local saved = resumes and usable(progress.checkpoint)
  if saved then
    arrival.room, arrival.x, arrival.y = saved.room, saved.x, saved.y
  elseif arrival.chosen then
    kept.entry = { room = arrival.room }
  end
end

---@param arrival runtime.Arrival
function life.note_arrival(arrival)
  if arrival.how == "door" and not usable(progress.checkpoint) then
    kept.entry = { room = arrival.room, x = arrival.x, y = arrival.y }
  end
end

---@param x number
---@param y number
function life.set_checkpoint(_, x, y)
  native.changing()
  if not is_coordinate(x) or not is_coordinate(y) then
    error(("a checkpoint needs x and y, numbers from -%d to %d"):format(FARTHEST, FARTHEST))
  end
  kept.entry = nil
  progress.checkpoint = { room = rooms.current.id, x = x, y = y }
end

---@return kit.Spot?
function life.checkpoint()
  return state.copy(usable(progress.checkpoint))
end

function life.respawn()
  native.changing()
  systems.run("respawning")
  local spot = usable(kept.entry) or usable(progress.checkpoint) or { room = game.def.start }
  rooms.request { room = spot.room, how = "respawn", x = spot.x, y = spot.y }
end

corbel.on("checkpoint_reached", function(checkpoint)
  life.set_checkpoint(game.self, checkpoint.x, checkpoint.y)
end)

---@param self corbel.Entity
function life.die(self)
  if not kept.died_at and owners.find(self) then
    kept.died_at, self.hp = clock.time, self.hp and 0
    bodies.set(self, { dead = true })
    events.emit("player_died", self)
  end
end

---@param self? corbel.Entity
function life.revive(self)
  if self and kept.died_at then
    bodies.set(self, { dead = false })
  end
  kept.died_at = nil
end

---Notices a death or a revival that a script brought about by setting `hp` or the state.
---@param self corbel.Entity
function life.watch(self)
  local hp = self.hp
  local spent = type(hp) == "number" and hp <= 0
  if not kept.died_at then
    if spent and self.state ~= "dead" and self.states and self.states.dead then
      fsm.switch(owners.of(self), "dead")
    end
    if owners.find(self) and (spent or self.state == "dead") then
      life.die(self)
    end
  elseif not spent and self.state ~= "dead" then
    life.revive(self)
    events.emit("player_respawned", self)
  elseif clock.time - kept.died_at + clock.SLACK >= tuning.respawn_time then
    life.respawn()
  end
end

return life
