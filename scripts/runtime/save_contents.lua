-- What one save holds: the game's and each room's `saved`, and the kit's sections. This turns the
-- game in play into a save's text and back; runtime/save.lua decides when, and for which slot.
local game = require "runtime.game"
local native = require "native"
local problems = require "runtime.problems"
local room_scripts = require "runtime.room_scripts"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local state = require "runtime.state"
local systems = require "runtime.systems"
local tables = require "runtime.tables"

local contents = {}

---What a save says of itself, for a list of slots.
---@class runtime.SaveAbout
---@field room? string
---@field ticks integer of play
---@field version integer of the game's own data
---@field summary? table

---@type table<string, true> the names of the sections; each is the kept table "kit.NAME"
local sections = { progress = true }
---@type table<string, table> the loaded save's sections that no module has asked for yet
local unclaimed = {}

---Empties `values` and moves `found` into it. It works in place, since scripts may hold the table.
---@param values table
---@param found? table
---@param defaults? table
local function refill(values, found, defaults)
  for key in native.unordered_next, values do
    values[key] = nil
  end
  for key, value in native.unordered_next, found or {} do
    values[key] = value
  end
  state.add_defaults(values, defaults)
end

---A table of the kit's that is part of every save. Call it at a module's top level and hold the
---result: loading, changing slot and resetting all refill that same table. Its contents may come
---from an older or an edited file, so check them before use.
---@param name string its key in the file
---@param defaults? table
---@return table
function contents.section(name, defaults)
  local values = state.keep("kit." .. name, defaults)
  if unclaimed[name] then
    refill(values, unclaimed[name], defaults)
  end
  sections[name], unclaimed[name] = true, nil
  return values
end

---@return table options `save` in game.lua
local function options()
  return game.def.save or {}
end

---@return integer
function contents.game_version()
  return math.tointeger(options().version) or 1
end

---@param fault string such as ".rooms.hall.door is a function, ..."
---@return string
local function explain(fault)
  local summary = fault:match("^%.about%.(summary.*)")
  if summary then
    return game.place:at("save"):at("summary"):describe() .. ": " .. summary
  end
  local place, field = game.place, fault:match("^%.game(.*)")
  for id in pairs(state.saved_by_room) do
    local start = ".rooms." .. id
    if fault:sub(1, #start) == start and fault:find("^[ .[]", #start + 1) then
      place, field = problems.place("rooms/" .. id .. ".lua"), fault:sub(#start + 1)
    end
  end
  local named = field and "saved" .. field or fault:sub(2)
  return place:at("saved"):at(named:match("^saved%.([%w_]+)")):describe() .. ": " .. named
end

---@param about runtime.SaveAbout its `summary` is filled in
---@return string text
function contents.encode(about)
  local saved = schema.expect(game.self.saved, "table", "the game's `saved`")
  local file = { about = about, game = saved, rooms = {}, kit = tables.merge(unclaimed) }
  state.saved_by_room[rooms.current.id] =
    schema.expect(rooms.current.self.saved, "table", "`saved`")
  for id, values in pairs(state.saved_by_room) do
    file.rooms[id] = native.unordered_next(values) ~= nil and values or nil
  end
  systems.run("saving")
  for name in pairs(sections) do
    local values = state.kept["kit." .. name]
    file.kit[name] = values and native.unordered_next(values) ~= nil and values or nil
  end
  if options().summary then
    local summary = options().summary(game.self)
    local place = game.place:at("save"):at("summary")
    about.summary = schema.check(place, summary, "table|nil", "the summary") and summary or nil
  end
  local text, fault = native.encode_save(file)
  return text or error(explain(fault --[[@as string]]), 0)
end

---@param value any
---@param fallback integer
---@return integer
local function count_or(value, fallback)
  return math.type(value) == "integer" and value >= 0 and value or fallback
end

---A save from release 0.1.0 says nothing of itself, so its checkpoint stands in for its room.
---@param file table
---@return runtime.SaveAbout
function contents.about(file)
  local about = type(file.about) == "table" and file.about or {}
  local checkpoint = (file.kit.progress or {}).checkpoint
  local room = about.room or type(checkpoint) == "table" and checkpoint.room
  return {
    room = type(room) == "string" and room or nil,
    ticks = count_or(about.ticks, 0),
    version = count_or(about.version, 1),
    summary = type(about.summary) == "table" and about.summary or nil,
  }
end

---@param file table changed in place
---@param version integer
local function upgrade(file, version)
  local old = { game = file.game, rooms = file.rooms }
  local place = game.place:at("save"):at("upgrade")
  local new = options().upgrade(old, version) or old
  schema.check(place, new, "table", "the upgraded save")
  schema.check(place, new.game, "table", "`game` of the upgraded save")
  schema.check(place, new.rooms, "table", "`rooms` of the upgraded save")
  for id, values in pairs(new.rooms) do
    schema.check(place, id, "string", "a room's id in the upgraded save")
    schema.check(place, values, "table", ("`rooms.%s` of the upgraded save"):format(id))
  end
  file.game, file.rooms = new.game, new.rooms
end

---Replaces all that is saved in the game in play, apart from the current room's own table.
---@param text? string nil for a new game
---@return runtime.SaveAbout
function contents.load(text)
  local file = text and native.decode_save(text) or { game = {}, rooms = {}, kit = {} }
  local about = contents.about(file)
  local version = contents.game_version()
  if text and about.version < version and options().upgrade then
    upgrade(file, about.version)
  elseif text and about.version > version then
    local message = "%s: warning: the save's data is version %d, and the game's is only %d"
    native.warn(message:format(game.place:at("save"):describe(), about.version, version))
  end
  -- A newer save keeps its number, so that the newer game does not upgrade it a second time.
  about.version = math.max(about.version, version)
  refill(game.self.saved, file.game, game.def.saved)
  refill(state.saved_by_room, file.rooms)
  unclaimed = file.kit
  for name in pairs(sections) do
    refill(state.keep("kit." .. name), unclaimed[name], state.defaults_of("kit." .. name))
    unclaimed[name] = nil
  end
  return about
end

---Gives the current room's `saved` its defaults.
function contents.reset_room()
  local room = rooms.current
  refill(room.self.saved, nil, room.def.saved)
  state.saved_by_room[room.id] = room.self.saved
end

---@return boolean whether every `saved` table holds just its defaults
function contents.is_untouched()
  for id, values in pairs(state.saved_by_room) do
    local def = room_scripts.find(id)
    if not tables.equal(values, def and def.saved or {}) then
      return false
    end
  end
  return tables.equal(game.self.saved, game.def.saved or {})
end

return contents
