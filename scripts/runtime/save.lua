-- The save slots, one of which is in play. It is written on request, after a change of room, and at
-- a clean exit. The slots' texts are part of the simulation, so changing or deleting one rewinds
-- and replays like anything else; the files only follow them.
local clock = require "runtime.clock"
local contents = require "runtime.save_contents"
local game = require "runtime.game"
local input = require "runtime.input"
local native = require "native"
local public = require "runtime.public"
local room_scripts = require "runtime.room_scripts"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local state = require "runtime.state"
local systems = require "runtime.systems"

---@class runtime.Save: runtime.System
local save = { game_keys = { save = "table" }, section = contents.section }

local SLOT_LIMIT = 999 -- as in engine/store/slots.h
local OPTIONS =
  { version = "count", upgrade = "function", summary = "function", renamed_rooms = "table" }

---@type table<string, boolean> by id, the rooms that have been entered in this slot
save.visited = contents.section("visited")

---@class runtime.SlotInPlay
---@field slot integer
---@field ticks integer
---@field version integer
---@field room? string the last that had a player, so that a title screen is not where a save is
---@field played? boolean it has had a tick with a player since it was loaded or emptied
---@field deleted_at? integer a tick

---@type runtime.SlotInPlay
local current = state.keep("runtime.save", { slot = 1, ticks = 0, version = 1 })
---Time counts from the first press, so a copy of the game that is left idle has nothing to write.
local timing = false

---@type table<integer, string> by slot
local texts = {}
---@type table<integer, runtime.SaveAbout> by slot, filled in as they are asked for
local abouts = {}

---@param slot integer
---@param text? string
local function set_text(slot, text)
  texts[slot], abouts[slot] = text, nil
  native.store_slots(texts)
end

function save.write()
  native.changing()
  local room = not rooms.player() and current.room or rooms.current.id
  local about = { room = room, ticks = current.ticks }
  -- Not the game's, which a reload may have raised: the data in play has not been upgraded then.
  about.version = current.version
  set_text(current.slot, contents.encode(about))
  abouts[current.slot] = state.copy(about)
end

---As `write`, but it makes no save of a game that has not begun, such as one on its title screen.
function save.autosave()
  if texts[current.slot] or current.played or not contents.is_untouched() then
    save.write()
  else
    native.store_slots(texts)
  end
end

---A room may have been renamed more than once, and its old id may since belong to another room.
local function follow_renames()
  local renamed = (game.def.save or {}).renamed_rooms or {}
  for old, first_rename in pairs(renamed) do
    local new, seen = first_rename, {}
    while renamed[new] and not seen[new] and not room_scripts.find(new) do
      seen[new] = true
      new = renamed[new]
    end
    if not save.visited[new] and not room_scripts.find(old) then
      systems.run("room_renamed", old, new)
    end
  end
end

---@param text? string
local function take_up(text)
  local about = contents.load(text)
  current.ticks, current.version, current.played = about.ticks, about.version, nil
  current.room = about.room
  for id in pairs(state.saved_by_room) do
    save.visited[id] = true
  end
  if about.room then
    save.visited[about.room] = true
  end
  follow_renames()
end

local function empty_game_in_play()
  take_up(nil)
  contents.reset_room()
  save.visited[rooms.current.id] = true
  systems.run("save_reset")
end

function save.reset()
  native.changing()
  local request = rooms.slot_request()
  if request then
    -- After `use`, the script means the slot that it has just chosen.
    request.afresh = true
  else
    empty_game_in_play()
    save.write()
  end
end

---@param slot any
---@return integer
local function expect_slot(slot)
  local number = math.tointeger(schema.expect(slot, "number", "the slot"))
  if not number or number < 1 or number > SLOT_LIMIT then
    error(("the slot must be a whole number from 1 to %d, not %s"):format(SLOT_LIMIT, slot))
  end
  return number
end

---@param slot integer
---@param first_room? string
function save.use(slot, first_room)
  schema.expect(first_room, "string|nil", "the first room")
  rooms.request {
    slot = expect_slot(slot),
    room = first_room or game.def.start,
    chosen = first_room ~= nil,
    how = "start",
  }
end

---@param slot integer
function save.delete(slot)
  native.changing()
  slot = expect_slot(slot)
  if slot == current.slot then
    empty_game_in_play()
    current.deleted_at = corbel.tick()
  end
  set_text(slot, nil)
end

---@return integer
function save.slot()
  return current.slot
end

---@return corbel.SaveSlot[]
function save.slots()
  local list = {}
  for slot, text in pairs(texts) do
    abouts[slot] = abouts[slot] or contents.about(native.decode_save(text))
    local about = abouts[slot]
    list[#list + 1] = {
      slot = slot,
      room = about.room,
      time = about.ticks / math.floor(1 / clock.TICK + 0.5),
      version = about.version,
      summary = state.copy(about.summary),
    }
  end
  return list
end

function save.configure(def, place)
  if not def.save then
    return
  end
  place = place:at("save")
  def.save = schema.check_table(place, def.save, OPTIONS, "save")
  schema.check_range(place:at("version"), def.save.version, { 1, math.maxinteger }, "version")
  for old, new in pairs(def.save.renamed_rooms or {}) do
    schema.check(place:at("renamed_rooms"), old, "string", "a room's old id")
    schema.check(place:at("renamed_rooms"):at(old), new, "string", "a room's new id")
  end
end

function save.start()
  texts, abouts, timing, current.slot = native.starting_slots(), {}, false, 1
  current.version = contents.game_version()
  if texts[1] then
    take_up(texts[1])
  end
end

function save.control()
  timing = timing or input.any_held()
  if rooms.player() and current.deleted_at ~= corbel.tick() then
    current.played, current.room = true, rooms.current.id
    current.ticks = current.ticks + (timing and 1 or 0)
  end
end

---@param arrival runtime.Arrival
function save.room_exited(_, arrival)
  -- Leaving a slot that was deleted on this tick must not save it again.
  if arrival.slot and (texts[current.slot] or current.deleted_at ~= corbel.tick()) then
    save.autosave()
  end
end

function save.changing_slot(arrival)
  current.slot, current.deleted_at = arrival.slot, nil
  take_up(not arrival.afresh and texts[arrival.slot] or nil)
end

function save.room_layout(room)
  save.visited[room.id] = true
end

function save.room_entered(_, arrival)
  if arrival.afresh or arrival.slot and rooms.player() then
    save.write()
  elseif arrival.how ~= "start" then
    current.played = current.played or rooms.player() and true or nil
    save.autosave()
  end
end

function save.room_renamed(old, new)
  current.room = current.room == old and new or current.room
  for _, by_room in ipairs { state.saved_by_room, save.visited } do
    by_room[old], by_room[new] = nil, by_room[new] or by_room[old]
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

public.add("corbel.save", {
  write = save.write,
  reset = save.reset,
  use = save.use,
  slot = save.slot,
  slots = save.slots,
  delete = save.delete,
})

return save
