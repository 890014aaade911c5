-- corbel.audio, a room's or the game's `music`, and the game's stand-ins for the kit's sounds.
local native = require "native"
local problems = require "runtime.problems"
local public = require "runtime.public"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local state = require "runtime.state"

---@class runtime.Audio: runtime.System
---@field muted? boolean while a cutscene is skipped, whose sounds would all come at once
local audio = {
  game_keys = { music = "string|boolean", sounds = "table" },
  room_keys = { music = "string|boolean" },
}

---@type { music?: string, declared?: string|boolean }
local wanted = state.keep("corbel.audio")
---@type table<string, string|false> by the kit's file
local stand_ins = {}

---@param file string
---@param options? corbel.SoundOptions
function audio.play(file, options)
  local stand_in = stand_ins[file]
  if stand_in ~= false and not audio.muted then
    native.play_sound(stand_in or file, options)
  end
end

---Plays one of the kit's sounds, or the game's stand-in for it.
---@param name string such as "jump"
---@param options? corbel.SoundOptions
function audio.play_kit(name, options)
  audio.play("kit:sounds/" .. name .. ".wav", options)
end

---@param file? string
---@param options? corbel.MusicOptions
function audio.music(file, options)
  native.set_music(file, options)
  wanted.music = file
end

---@return string?
function audio.current_music()
  return wanted.music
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
  check_file(place:at("music"), def.music)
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

---@param room runtime.Room
function audio.check_room(room)
  check_file(room.place:at("music"), room.def.music)
end

---After a reload only an edit counts, so that music which a script has started plays on.
---@param entering boolean
local function follow_declared(entering)
  local declared = rooms.setting("music")
  if entering and declared ~= nil or not entering and declared ~= wanted.declared then
    audio.check_room(rooms.current)
    audio.music(declared or nil)
  end
  wanted.declared = declared
end

function audio.room_populate()
  follow_declared(true)
end

function audio.reloaded()
  follow_declared(false)
end

public.add(
  "corbel.audio",
  { play = audio.play, music = audio.music, current_music = audio.current_music }
)

return audio
