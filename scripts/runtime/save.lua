-- The save file: the game's and each room's `saved`, and the kit's own tables. It is written on
-- request, after a change of room, and at a clean exit.
local game = require "runtime.game"
local native = require "native"
local problems = require "runtime.problems"
local public = require "runtime.public"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local state = require "runtime.state"
local systems = require "runtime.systems"
local tables = require "runtime.tables"

---@class runtime.Save: runtime.System
local save = {}

-- The kit's corbel.keep tables that are saved, by their names in the file.
local KEPT = { progress = "kit.progress" }

---@param fault string such as ".rooms.hall.door is a function, ..."
---@return string
local function explain(fault)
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

function save.write()
  native.changing()
  local contents =
    { game = schema.expect(game.self.saved, "table", "the game's `saved`"), rooms = {}, kit = {} }
  state.saved_by_room[rooms.current.id] =
    schema.expect(rooms.current.self.saved, "table", "`saved`")
  for id, values in pairs(state.saved_by_room) do
    contents.rooms[id] = next(values) ~= nil and values or nil
  end
  systems.run("saving")
  for key, name in pairs(KEPT) do
    contents.kit[key] = state.kept[name]
  end
  local fault = native.write_save(contents)
  if fault then
    error(explain(fault), 0)
  end
end

---In place, since scripts may hold the table.
---@param values table
---@param defaults? table
local function restore(values, defaults)
  for key in pairs(values) do
    values[key] = nil
  end
  state.add_defaults(values, defaults)
end

function save.reset()
  native.changing()
  local room = rooms.current
  restore(state.saved_by_room, nil)
  restore(room.self.saved, room.def.saved)
  restore(game.self.saved, game.def.saved)
  for _, name in pairs(KEPT) do
    restore(state.keep(name), state.defaults_of(name))
  end
  systems.run("save_reset")
  save.write()
end

function save.start()
  local found = native.read_save()
  if not found then
    return
  end
  restore(game.self.saved, state.add_defaults(found.game, game.def.saved))
  for key, name in pairs(KEPT) do
    restore(state.keep(name), state.add_defaults(found.kit[key] or {}, state.defaults_of(name)))
  end
  tables.assign(state.saved_by_room, found.rooms)
end

---@param arrival runtime.Arrival
function save.room_entered(_, arrival)
  if arrival.how ~= "start" then
    save.write()
  end
end

---@param owner runtime.Room|runtime.Game
local function check_defaults(owner)
  local fault = native.save_problem(owner.def.saved or {})
  if fault then
    owner.place:at("saved"):at(fault:match("^%.([%w_]+)")):report("saved" .. fault)
  end
end

---@param room runtime.Room
function save.check_room(room)
  check_defaults(game)
  check_defaults(room)
end

public.add("corbel.save", { write = save.write, reset = save.reset })

return save
