-- Which music is wanted, with its layers and its muffle; and a room's or the game's `music`.
local native = require "native"
local problems = require "runtime.problems"
local public = require "runtime.public"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local state = require "runtime.state"
local tables = require "runtime.tables"

---@class runtime.Music: runtime.System
local music = {
  game_keys = { music = "string|boolean|table" },
  room_keys = { music = "string|boolean|table" },
}

local MOST_LAYERS, MUFFLE_FADE = 7, 0.25
local OPTIONS = { volume = "number", fade = "number", loop_from = "nonnegative", layers = "table" }

---@class runtime.Layer
---@field file string
---@field name? string the music's own file has none
---@field volume? number
---@field fade? number

---@class runtime.Score what native.set_music takes
---@field [integer] runtime.Layer
---@field volume? number
---@field fade? number
---@field loop_from? number
---@field muffle? number
---@field muffle_fade? number

---@type { score: runtime.Score, muffles: table<string, number>, declared?: string|boolean }
local wanted = state.keep("corbel.audio", { score = {}, muffles = { game = 0, menu = 0 } })

---@param score runtime.Score
local function commit(score)
  native.set_music(score)
  wanted.score = score
end

---@return string?
function music.current()
  return wanted.score[1] and wanted.score[1].file
end

---@param name any
---@return runtime.Layer?
local function find_layer(name)
  for index = 2, #wanted.score do
    if wanted.score[index].name == name then
      return wanted.score[index]
    end
  end
end

---Checks the files too.
---@param file? string
---@param options corbel.MusicOptions
---@return runtime.Score
local function score_of(file, options)
  schema.expect_options(options, OPTIONS, "music")
  local score = { volume = options.volume, fade = options.fade, loop_from = options.loop_from }
  if file == nil then
    return score
  end
  local seconds = native.sound_seconds(file)
  if (options.loop_from or 0) >= seconds then
    error(("loop_from must be less than the music's length, %.3f seconds"):format(seconds))
  end
  score[1] = { file = file }
  for name, layer in pairs(options.layers or {}) do
    schema.expect(name, "string", "a layer's name")
    native.sound_seconds(layer)
    score[#score + 1] = { name = name, file = layer, volume = 0 }
  end
  if #score > MOST_LAYERS + 1 then
    error(("music may have at most %d layers"):format(MOST_LAYERS))
  end
  return score
end

---@param file? string
---@param options? corbel.MusicOptions
function music.play(file, options)
  options = options == nil and {} or options --[[@as corbel.MusicOptions]]
  local score, before = score_of(file, options), wanted.score
  -- Music that is playing keeps whatever this call does not mention.
  if file ~= nil and file == music.current() then
    score.loop_from = score.loop_from or before.loop_from
    if not options.layers then
      table.move(before, 2, #before, 2, score)
    end
    for index = 2, #score do
      score[index].volume = (find_layer(score[index].name) or score[index]).volume
    end
  end
  score.muffle, score.muffle_fade = before.muffle, before.muffle_fade
  commit(score)
end

---@param name string
---@param volume number
---@param fade? number
function music.layer(name, volume, fade)
  schema.expect(volume, "number", "the volume")
  local score, names = state.copy(wanted.score), {}
  for index = 2, #score do
    names[#names + 1] = score[index].name
    if score[index].name == name then
      score[index].volume, score[index].fade = volume, fade or 1
      return commit(score)
    end
  end
  error(problems.unknown("music layer", name, names))
end

---The game and the kit's menus each ask for an amount, and the larger one is heard.
---@param who "game"|"menu"
---@param amount number
---@param fade? number
function music.set_muffle(who, amount, fade)
  if schema.expect(amount, "number", "the muffle") < 0 or amount > 1 then
    error("the muffle must be from 0 to 1, not " .. amount)
  end
  local muffles = tables.merge(wanted.muffles, { [who] = amount })
  local heard = math.max(muffles.game, muffles.menu)
  commit(tables.merge(wanted.score, { muffle = heard, muffle_fade = fade or MUFFLE_FADE }))
  wanted.muffles = muffles
end

---@return runtime.Score score for `resume`
function music.score()
  return wanted.score
end

---Brings back music that was interrupted, with its loop point and its layers.
---@param score runtime.Score
function music.resume(score)
  score = tables.merge(score)
  score.fade, score.muffle, score.muffle_fade = nil, wanted.score.muffle, wanted.score.muffle_fade
  commit(score)
end

---@param declared string|false|corbel.Music|nil
---@return string? file
---@return corbel.MusicOptions
local function split(declared)
  if type(declared) ~= "table" then
    return declared --[[@as string|false]] or nil, {}
  end
  local options = tables.merge(declared)
  options.file = nil
  return schema.expect(declared.file, "string", "the music's file"), options
end

---@param place runtime.Place
---@param declared any
local function check(place, declared)
  if declared and schema.check(place, declared, "string|table", "a sound's file") then
    problems.try(place, function()
      score_of(split(declared))
    end)
  end
end

---@param def table
---@param place runtime.Place
function music.configure(def, place)
  check(place:at("music"), def.music)
end

---@param room runtime.Room
function music.check_room(room)
  check(room.place:at("music"), room.def.music)
end

---After a reload only an edit counts, so that music which a script has started plays on.
---@param entering boolean
local function follow_declared(entering)
  local declared = rooms.setting("music")
  if type(declared) == "table" then
    music.check_room(rooms.current)
  end
  local mark = type(declared) == "table" and native.to_json(declared) or declared
  if entering and declared ~= nil or not entering and mark ~= wanted.declared then
    music.check_room(rooms.current)
    music.play(split(declared))
  end
  wanted.declared = mark
end

function music.room_populate()
  follow_declared(true)
end

function music.reloaded()
  follow_declared(false)
end

public.add("corbel.audio", {
  music = music.play,
  current_music = music.current,
  layer = music.layer,
  muffle = function(amount, fade)
    music.set_muffle("game", amount, fade)
  end,
})

return music
