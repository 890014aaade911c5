-- Prepares the rooms nearby, so that entering one causes no hitch. It loads the kinds of their
-- objects, one each tick, and has their sprites and their music loaded between ticks. A fault is
-- ignored here: it is raised when the room or the kind is really used.
local editions = require "runtime.editions"
local kinds = require "runtime.kinds"
local native = require "native"
local room_scripts = require "runtime.room_scripts"
local sources = require "kit.level.sources"

---@class kit.Preparation: runtime.System
local preparation = {}

---@type string[] kinds to load
local waiting = {}
---@type table<string, boolean>, table<string, boolean>
local rooms_seen, kinds_seen = {}, {}

---@param def table a room's or a kind's; a boss has music of its own
local function expect_music(def)
  local music = type(def.music) == "table" and def.music.file or def.music
  if type(music) == "string" then
    native.sound_expect(music)
  end
end

---@param name string
function preparation.load_kind(name)
  local kind = kinds.try(name)
  if kind then
    pcall(expect_music, kind.def)
  end
  if kind and kind.def.sprite then
    pcall(native.art_expect, kind.def.sprite)
  end
end

---@param level integer
local function add_kinds(level)
  for _, object in ipairs(native.level_objects(level, true)) do
    local name = sources.kind_of(object.class)
    if name and not kinds_seen[name] then
      kinds_seen[name] = true
      table.insert(waiting, name)
    end
  end
end

---@param id string
---@param level integer its level, which has just been loaded
function preparation.add_room(id, level)
  if editions.rules.scripts_load_ahead and not rooms_seen[id] then
    rooms_seen[id] = true
    pcall(expect_music, (room_scripts.find(id)))
    add_kinds(level)
  end
end

function preparation.begin_tick()
  if waiting[1] then
    preparation.load_kind(table.remove(waiting, 1))
  end
end

return preparation
