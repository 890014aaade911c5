-- corbel.audio.play, and game.lua's `sounds`, which replaces the kit's sounds with the game's own.
local editions = require "runtime.editions"
local native = require "native"
local problems = require "runtime.problems"
local public = require "runtime.public"
local schema = require "runtime.schema"
local sounds = require "runtime.sounds"

---@class runtime.Audio: runtime.System
---@field muted? boolean while a cutscene is skipped, whose sounds would all come at once
local audio = { game_keys = { sounds = "table" } }

---@type table<string, string|false> by the kit's file
local stand_ins = {}

---@param file string
---@param options? corbel.SoundOptions
---@return corbel.Sound?
function audio.play(file, options)
  schema.expect(file, "string", "the sound's file")
  local given = type(options) == "table" and options or nil
  -- A loop outlasts the skip, so it must start.
  local silent = stand_ins[file] == false or audio.muted and not (given and given.loop)
  local sound = sounds.play(not silent and (stand_ins[file] or file), options)
  -- In a 0.1 game, a state may end with `return corbel.audio.play(...)`, which must stay nil.
  if editions.rules.play_returns_sound or given and (given.loop or given.at or given.fade) then
    return sound
  end
end

---Plays one of the kit's sounds, or the game's stand-in for it.
---@param name string such as "jump"
---@param options? corbel.SoundOptions
function audio.play_kit(name, options)
  audio.play("kit:sounds/" .. name .. ".wav", options)
end

---@param place runtime.Place
---@param file any
---@return boolean good
local function check_file(place, file)
  local problem = file
    and (schema.complaint(file, "string", "a sound's file") or native.sound_problem(file))
  if problem then
    place:report(problem)
  end
  return not problem
end

---@return table<string, string> their files, by name
local function kit_sounds()
  local files = {}
  for _, file in ipairs(native.list("corbel/../content/kit/sounds")) do
    files[file:match("^[^.]*")] = "kit:sounds/" .. file
  end
  return files
end

---@param def table
---@param place runtime.Place
function audio.configure(def, place)
  stand_ins = {}
  local files = def.sounds and kit_sounds()
  for name, file in pairs(def.sounds or {}) do
    local here = place:at("sounds"):at(name)
    if not files[name] then
      here:report(problems.unknown("kit sound", name, files))
    elseif check_file(here, file) then
      stand_ins[files[name]] = file
    end
  end
end

public.add("corbel.audio", { play = audio.play })

return audio
