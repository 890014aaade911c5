-- What tells one state of a room from another, for the search of `corbel explore`. Whatever is left
-- out is solved only by luck, and whatever is put in multiplies the states to search.
local entities = require "runtime.entities"
local game = require "runtime.game"
local memory = require "kit.player.memory"
local native = require "native"
local owners = require "runtime.owners"
local rooms = require "runtime.rooms"
local state = require "runtime.state"
local tile_edits = require "kit.level.tile_edits"

local situation = {}

-- Counters above these are all alike, or a timer would make each tick a new situation.
local ROOM_COUNT_LIMIT, GAME_COUNT_LIMIT = 8, 1
local DEEPEST_TABLE = 3
-- In pixels. A prop's position counts only near the player, and only to the nearest step.
local NEAR, PROP_STEP = 48, 32

---@type corbel.Entity[] what opens and closes, such as doors
local gates = {}
---@type corbel.Entity[] what can be stood on or pushed: lifts, crates and breakable walls
local props = {}
local tiles_revision, tiles_hash = 0, 0

---@param record runtime.Entity
---@return boolean
local function is_prop(record)
  local own, of_kind = record.body or {}, record.def.body or {}
  local body_type = own.type or of_kind.type
  return body_type == "solid" or body_type == "platform" or (own.layer or of_kind.layer) == "prop"
end

---Finds the entities to watch. Call it in each new room.
function situation.take_stock()
  gates, props = {}, {}
  for _, record in ipairs(entities.records) do
    if record.self and type(record.self.open) == "boolean" then
      table.insert(gates, record.self)
    elseif record.self and is_prop(record) then
      table.insert(props, record.self)
    end
  end
end

---Hashes flags, words and small whole numbers. Fractions are times and distances, and are left out.
---@param values table
---@param count_limit integer
---@param depth integer
---@return integer hash
---@return integer count of the keys that went into it
local function hash_flags(values, count_limit, depth)
  local sum, count = 0, 0
  for key, value in native.unordered_next, values do
    if value and value ~= 0 then
      local kind, number = math.type(value) or type(value), 0
      if value == true then
        number = 1
      elseif kind == "integer" then
        number = math.max(-count_limit, math.min(value, count_limit))
      elseif kind == "string" then
        number = native.hash_text(value)
      elseif kind == "table" and depth < DEEPEST_TABLE and not native.is_entity(value) then
        number = hash_flags(value, count_limit, depth + 1)
      end
      if number ~= 0 and (type(key) == "string" or type(key) == "number") then
        sum = sum + (native.hash_text(tostring(key)) | 1) * (number ~ number >> 29)
        count = count + 1
      end
    end
  end
  return sum, count
end

---@param count_limit integer
---@return integer abilities a hash
---@return integer progress a hash of the abilities and the game's flags
---@return integer flag_count
local function hash_progress(count_limit)
  local abilities = hash_flags(state.kept["kit.progress"].abilities, 0, 1)
  local saved, saved_count = hash_flags(game.self.saved, count_limit, 1)
  local vars, vars_count = hash_flags(game.self.vars, count_limit, 1)
  return abilities, (abilities * 31 + saved) * 31 + vars, saved_count + vars_count
end

---What the player takes to another room. Counters are left out, or each coin would be a new visit.
---@return integer abilities
---@return integer progress
---@return integer flag_count
function situation.carried()
  return hash_progress(0)
end

---@return integer
local function hash_tiles()
  local id = rooms.current.id
  local revision = tile_edits.revision(id)
  if revision ~= tiles_revision then
    tiles_revision, tiles_hash = revision, 0
    for _, edit in ipairs(tile_edits.list(id)) do
      tiles_hash = tiles_hash + native.hash_text(("%s %d %d %s"):format(table.unpack(edit)))
    end
  end
  return tiles_hash
end

---@return integer hash of what holds wherever the player is: flags, doors, tiles and broken walls
function situation.world()
  local room = rooms.current.self
  local _, hash = hash_progress(GAME_COUNT_LIMIT)
  hash = hash * 31 + hash_tiles()
  hash = hash * 31 + hash_flags(room.vars, ROOM_COUNT_LIMIT, 1)
  hash = hash * 31 + hash_flags(room.saved, ROOM_COUNT_LIMIT, 1)
  for index = 1, #gates do
    local gate = gates[index]
    local stands = owners.find(gate)
    hash = hash * 31 + (stands and gate.open and 1 or 0) + (stands and gate.locked and 2 or 0)
  end
  for index = 1, #props do
    hash = hash * 31 + (owners.find(props[index]) and 1 or 0)
  end
  return hash
end

---Waiting for a lift, pushing a crate and cracking a wall are all progress made on the spot.
---@param x number the player's feet
---@param y number
---@return integer
function situation.props_near(x, y)
  local hash = 0
  for index = 1, #props do
    local prop = props[index]
    if owners.find(prop) then
      local prop_x, prop_y = prop.x, prop.y
      if math.abs(prop_x - x) < NEAR + prop.w / 2 and math.abs(prop_y - y) < NEAR + prop.h then
        local hp = prop.hp
        hash = (hash * 31 + index) * 1021 + math.floor(prop_x) // PROP_STEP
        hash = hash * 1021 + math.floor(prop_y) // PROP_STEP
        hash = hash * 1021 + (type(hp) == "number" and math.tointeger(hp // 1) or 0)
      end
    end
  end
  return hash
end

---@param player corbel.Entity
---@return integer
function situation.motion(player)
  local moves = (memory.has_dash and 1 or 0) + 2 * (math.tointeger(memory.air_jumps) or 0)
  local rise = player.vy < 0 and 1 or player.vy > 0 and 2 or 3
  return moves * 4 + rise
end

return situation
