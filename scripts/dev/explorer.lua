-- What the search of `corbel explore` sees of a game: a room's goals, and after every few ticks the
-- player's situation and what has happened. It only reads, so that a route replays without it.
-- engine/script/explore_calls.h describes the results.
local abilities = require "kit.player.abilities"
local clock = require "runtime.clock"
local entities = require "runtime.entities"
local events = require "runtime.events"
local fight = require "kit.boss.fight"
local game = require "runtime.game"
local goals = require "dev.explorer_goals"
local input = require "runtime.input"
local native = require "native"
local owners = require "runtime.owners"
local room_scripts = require "runtime.room_scripts"
local rooms = require "runtime.rooms"
local save_contents = require "runtime.save_contents"
local situation = require "dev.explorer_situation"
local state = require "runtime.state"
local systems = require "runtime.systems"
local world = require "runtime.world"

local explorer = {}

-- Taking this share of a boss's health is progress.
local BOSS_STEP = 1 / 16
-- A fault must be seen at several checks in a row, since a camera's blend or a shove takes time.
local CHECK_INTERVAL, CHECKS_IN_WALL, CHECKS_OUT_OF_VIEW = 20, 3, 6

---@class dev.Sighting
---@field what string
---@field name string
---@field x? number the player's, by default
---@field y? number
---@field abilities? integer for a room, hashes of what the player takes there
---@field progress? integer
---@field flag_count? integer
---@field way? integer which of the ways between the two rooms

---@type dev.Sighting[]
local sightings = {}
---@type table<corbel.Entity, integer>
local checks_in_wall = {}
local checks_out_of_view, next_check = 0, 0
local respawned, room_id = false, ""
---@type table<corbel.Entity, string>
local names = {}

---A test sets this before its search begins.
---@type { goal: string|function, abilities: table<string, boolean> }?
explorer.test = nil

---@param what string
---@param name string
---@param body? corbel.Entity
local function sight(what, name, body)
  table.insert(sightings, { what = what, name = name, x = body and body.x, y = body and body.y })
  if explorer.test and explorer.test.goal == name and goals.KINDS[what] then
    table.insert(sightings, #sightings, { what = "goal", name = "" })
  end
end

local function take_stock()
  room_id, names = rooms.current.id, goals.name_entities()
  checks_in_wall, checks_out_of_view = {}, 0
  situation.take_stock()
end

---@param room runtime.Room
---@param arrival runtime.Arrival
local function room_entered(room, arrival)
  if arrival.how == "respawn" then
    respawned = true
  elseif room.id ~= room_id then
    sight("room", room.id)
    sightings[#sightings].way = goals.way_in(room_id, arrival)
  end
  take_stock()
end

---Loads the game, and prepares a start that a recording can repeat.
---@param room? string
---@param wanted table<string, boolean> abilities
---@return string room empty for the game's own start
---@return string save empty for none
---@return string complaint empty unless the room or an ability is unknown
function explorer.plan(room, wanted)
  world.load()
  if room and not room_scripts.find(room) then
    return "", "", room_scripts.unknown(room)
  end
  for name in pairs(wanted) do
    -- Loading the game has run the kit afresh, so `abilities` above is an older copy.
    local complaint = require("kit.player.abilities").complaint(name)
    if complaint then
      return "", "", complaint
    end
  end
  local save = next(wanted)
    and native.encode_save {
      about = { version = save_contents.game_version() },
      game = {},
      rooms = {},
      kit = { progress = { abilities = wanted } },
    }
  return room or game.def.title_screen and game.def.start or "", save or "", ""
end

---Starts to watch the game, until a snapshot from before this call is restored.
---@return integer actions those that are worth pressing
function explorer.begin()
  table.insert(systems.all("room_entered"), room_entered)
  table.insert(systems.all("trigger_fired"), function(_, name)
    sight("trigger", tostring(name))
  end)
  for what, event in pairs { pickup = "pickup_collected", checkpoint = "checkpoint_reached" } do
    events.methods.listen(game.self, event, function(_, entity)
      if owners.find(entity) then
        sight(what, names[entity] or goals.plain_name(entity))
      end
    end)
  end
  for name, on in pairs(explorer.test and explorer.test.abilities or {}) do
    abilities.set_ability(rooms.player() --[[@as corbel.Player]], name, on)
  end
  take_stock()
  local actions = 0
  for _, name in ipairs(native.action_names()) do
    if name ~= "pause" and name ~= "map" and not name:find("^kit_menu_") then
      actions = actions | input.bit(name)
    end
  end
  return actions
end

---@return table
function explorer.describe()
  local room, gained = rooms.current, {}
  for name, on in pairs(state.kept["kit.progress"].abilities) do
    if on then
      gained[#gained + 1] = name
    end
  end
  table.sort(gained)
  return {
    id = room.id,
    abilities = table.concat(gained, " "),
    bounds = room.bounds,
    level = room.level,
    has_player = rooms.player() ~= nil,
    goals = goals.list(names),
  }
end

---@param a corbel.Rect
---@param b corbel.Rect
---@return boolean
local function overlap(a, b)
  return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h
end

---@param player corbel.Entity
local function check_bodies(player)
  local before, bounds = checks_in_wall, rooms.current.bounds
  checks_in_wall = {}
  for _, record in ipairs(entities.records) do
    local body = record.self
    local moves = body and native.body_is_actor(body) and body.state ~= "dead"
    if moves and native.body_blocked(body) and overlap(native.entity_box(body), bounds) then
      checks_in_wall[body] = (before[body] or 0) + 1
      if checks_in_wall[body] == CHECKS_IN_WALL then
        sight("in_wall", goals.plain_name(body), body)
      end
    end
  end
  local box = native.entity_box(player)
  local hidden = overlap(box, bounds) and not overlap(box, native.camera_view())
  checks_out_of_view = hidden and checks_out_of_view + 1 or 0
  if checks_out_of_view == CHECKS_OUT_OF_VIEW then
    sight("out_of_view", "player")
  end
end

---@param player? corbel.Entity
---@return "resting"|"moving"|"waiting"|"paused"|"dead"
local function footing_of(player)
  local hp = player and player.hp
  if respawned or player and (player.state == "dead" or type(hp) == "number" and hp <= 0) then
    return "dead"
  elseif input.borrowed() and not input.borrowers.menu then
    return "waiting"
  elseif clock.paused or input.borrowers.menu or not player then
    return "paused"
  end
  local floats = player.gravity == 0 and not owners.of(player).openings
  return (player.grounded or floats) and "resting" or "moving"
end

---@param entity corbel.Entity
---@return number share from 0 to 1
local function health_of(entity)
  local hp, most = entity.hp, entity.max_hp
  if type(hp) ~= "number" then
    return 0
  end
  return type(most) == "number" and most > 0 and hp / most or hp / (math.abs(hp) + 1)
end

---What follows a change of room is kept for the next call, since it belongs to the new room.
---@return dev.Sighting[]?
local function take_sightings()
  if not sightings[1] then
    return nil
  end
  local taken = {}
  repeat
    table.insert(taken, table.remove(sightings, 1))
  until not sightings[1] or taken[#taken].what == "room"
  local last = taken[#taken]
  last.abilities, last.progress, last.flag_count = situation.carried()
  return taken
end

---@return string footing
---@return integer world a hash
---@return integer detail another
---@return number x
---@return number y
---@return number health
---@return dev.Sighting[]? sightings
---@return number? foe_health
---@return number? foe_x
---@return number? foe_y
function explorer.observe()
  local player = rooms.player()
  local footing, hash, detail = footing_of(player), situation.world(), 0
  local x, y, health = 0, 0, 0
  if player then
    x, y, health = player.x, player.y, health_of(player)
    detail = footing == "moving" and situation.motion(player) or situation.props_near(x, y) << 16
    if (footing == "resting" or footing == "moving") and native.tick() >= next_check then
      next_check = native.tick() + CHECK_INTERVAL
      check_bodies(player)
    end
  end
  local goal = explorer.test and explorer.test.goal
  if type(goal) == "function" and goal() then
    table.insert(sightings, 1, { what = "goal", name = "" })
  end
  local boss = fight.boss()
  if not boss then
    return footing, hash, detail, x, y, health, take_sightings()
  end
  local foe_health = health_of(boss)
  hash = hash * 31 + (math.tointeger(foe_health // BOSS_STEP) or 0)
  return footing, hash, detail, x, y, health, take_sightings(), foe_health, boss.x, boss.y
end

return explorer
