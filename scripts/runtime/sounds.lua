-- The sounds that corbel.audio.play returns: their fades, their places and the ends of their loops.
-- All of that is worked out here on each tick, so it rewinds, and the mixer only follows.
local clock = require "runtime.clock"
local game = require "runtime.game"
local native = require "native"
local owners = require "runtime.owners"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local state = require "runtime.state"
local tables = require "runtime.tables"

---@class runtime.Sounds: runtime.System
local sounds = {}

local MOST_LOOPS, MOST_FOLLOWED = 1024, 32
-- The pan of a sound at the edge of the view.
local EDGE_PAN = 0.6

local CHANGES = {
  volume = "number",
  pitch = "number",
  pan = "number",
  fade = "number",
  at = "table|boolean",
  range = "positive",
}
local OPTIONS = tables.merge(CHANGES, { loop = "boolean", owner = "table" })
local RANGES = { volume = { 0, 4 }, pitch = { 1 / 16, 16 }, pan = { -1, 1 }, fade = { 0, 3600 } }
local NO_OPTIONS = {}

---@class runtime.Sound
---@field id integer
---@field file string|false false if it makes no sound
---@field loop? boolean
---@field owner? table
---@field volume number
---@field target number the volume that it is fading to
---@field step number of the fade, on each tick
---@field pitch number
---@field pan number
---@field at? table an entity or a point
---@field x? number where `at` last was
---@field y? number
---@field range? number
---@field stopped? boolean it ends once it has faded out

-- A script gets a handle with these methods. The sound's fields are private, inside it.
local methods = {}
local HANDLE = {
  __index = methods,
  __newindex = function(_, key)
    error(("a sound has no field '%s'; change it with sound:set { ... }"):format(key))
  end,
}

---@type { last_id: integer, loops: runtime.Sound[] }
local kept = state.keep("corbel.sounds", { last_id = 0, loops = {} })
---Sounds that play once and still change. They are left out of the state's hash, so that a
---recording outlives an edit of a sound's length.
---@type { sound: runtime.Sound, last_tick: number }[]
local followed = {}
local had_loops = false

---@param options table
---@param types table<string, runtime.Type>
local function expect_options(options, types)
  schema.expect_options(options, types, "sound")
  for key, value in pairs(options) do
    local range = RANGES[key]
    if range and (value < range[1] or value > range[2]) then
      error(("%s must be from %s to %s, not %s"):format(key, range[1], range[2], value))
    end
  end
  if options.at and not native.is_entity(options.at) then
    schema.expect(options.at, "point", "at, if it is not an entity,")
  end
end

---@param sound runtime.Sound
local function locate(sound)
  local at = sound.at
  if at and not native.is_entity(at) then
    sound.x, sound.y = at.x, at.y
  elseif at and owners.find(at) then
    sound.x, sound.y = at.x, at.y - at.h / 2
  end
end

---@param sound runtime.Sound
---@return number volume
---@return number pitch
---@return number pan
local function as_heard(sound)
  locate(sound)
  if not (sound.at and sound.x) then
    return sound.volume, sound.pitch, sound.pan
  end
  local view = native.camera_view()
  local half_w, half_h = math.max(view.w / 2, 1), view.h / 2
  local dx, dy = sound.x - view.x - half_w, sound.y - view.y - half_h
  local out_x, out_y = math.max(0, math.abs(dx) - half_w), math.max(0, math.abs(dy) - half_h)
  local left = math.max(0, 1 - math.sqrt(out_x * out_x + out_y * out_y) / (sound.range or half_w))
  local pan = math.max(-1, math.min(1, sound.pan + EDGE_PAN * dx / half_w))
  return sound.volume * left * left, sound.pitch, pan
end

---@param sound runtime.Sound
---@param volume number
---@param seconds? number
local function fade_to(sound, volume, seconds)
  sound.target = volume
  if (seconds or 0) > 0 then
    sound.step = math.abs(volume - sound.volume) * clock.TICK / seconds
  else
    sound.volume = volume
  end
end

---@param sound runtime.Sound
---@return boolean over
local function advance_fade(sound)
  local volume, step = sound.volume, sound.step
  sound.volume = math.max(volume - step, math.min(volume + step, sound.target))
  return sound.stopped == true and sound.volume == 0
end

---@param sound runtime.Sound
local function follow(sound)
  if sound.loop or not sound.file then
    return
  end
  local entry = { sound = sound }
  for index = #followed, 1, -1 do
    if followed[index].sound == sound then
      table.remove(followed, index)
    end
  end
  entry.last_tick = native.tick() + native.sound_seconds(sound.file) / sound.pitch / clock.TICK + 1
  followed[#followed + 1] = entry
  if #followed > MOST_FOLLOWED then
    table.remove(followed, 1)
  end
end

---@param handle any
---@return runtime.Sound
local function sound_of(handle)
  if getmetatable(handle) ~= HANDLE then
    error("call this with a colon, on what corbel.audio.play returned")
  end
  return handle[1]
end

---@param changes corbel.SoundChanges
function methods:set(changes)
  native.changing()
  local sound = sound_of(self)
  expect_options(changes, CHANGES)
  if sound.stopped then
    return
  end
  sound.pitch, sound.pan = changes.pitch or sound.pitch, changes.pan or sound.pan
  sound.range = changes.range or sound.range
  if changes.at ~= nil then
    sound.at = changes.at or nil
    locate(sound)
  end
  if changes.volume and changes.volume ~= sound.target or changes.volume and not changes.fade then
    fade_to(sound, changes.volume, changes.fade)
  end
  follow(sound)
end

---@param options? { fade?: number }
function methods:stop(options)
  native.changing()
  local sound = sound_of(self)
  expect_options(options or NO_OPTIONS, { fade = "number" })
  local fade = options and options.fade
  if not (sound.stopped and fade) then
    sound.stopped = true
    fade_to(sound, 0, fade)
    follow(sound)
  end
end

---@return boolean
function methods:playing()
  local sound = sound_of(self)
  if not sound.loop then
    error("only a loop has `playing`; how far any other sound has got is not part of the game")
  end
  return not sound.stopped and owners.find(sound.owner) ~= nil
end

---@param sound runtime.Sound
---@param options corbel.SoundOptions
local function start_loop(sound, options)
  local room = rooms.current and rooms.current.self
  local owner = options.owner or native.is_entity(sound.at) and sound.at or room or game.self
  if options.owner and not owners.find(owner) then
    error("owner must be the game, the current room or a live entity")
  elseif #kept.loops >= MOST_LOOPS then
    error(("%d sounds are looping; is a loop started on every tick?"):format(MOST_LOOPS))
  end
  sound.loop, sound.owner = true, owner
  kept.loops[#kept.loops + 1] = sound
end

---@param file string|false false for a sound that is not to be heard
---@param options? corbel.SoundOptions
---@return corbel.Sound
function sounds.play(file, options)
  native.changing()
  options = options == nil and NO_OPTIONS or options --[[@as corbel.SoundOptions]]
  expect_options(options, OPTIONS)
  kept.last_id = kept.last_id + 1
  local sound = {
    id = kept.last_id,
    file = file,
    volume = 0,
    step = 0,
    pitch = options.pitch or 1,
    pan = options.pan or 0,
    at = options.at or nil,
    range = options.range,
  }
  fade_to(sound, options.volume or 1, options.fade)
  if file and options.loop then
    native.sound_seconds(file) -- so that a bad file is an error at the script's line
  end
  if options.loop then
    start_loop(sound, options)
  elseif file then
    native.sound_play(file, sound.id, as_heard(sound))
    if sound.at or options.fade then
      follow(sound)
    end
  end
  return setmetatable({ sound }, HANDLE)
end

local function update_loops()
  local loops, count = kept.loops, 0
  native.sound_forget_loops(clock.paused)
  for index = 1, #loops do
    local sound = loops[index]
    loops[index] = nil
    local over = not clock.paused and advance_fade(sound)
    -- One that is fading out may finish doing so after its owner has gone.
    if not over and (sound.stopped or owners.find(sound.owner)) then
      count = count + 1
      loops[count] = sound
      local volume, pitch, pan = as_heard(sound)
      if sound.file and (volume > 0 or not sound.at) then
        native.sound_add_loop(sound.file, sound.id, volume, pitch, pan)
      end
    end
  end
  had_loops = count > 0
end

function sounds.animate()
  if had_loops or kept.loops[1] then
    update_loops()
  end
  for index = #followed, 1, -1 do
    local sound = followed[index].sound
    local over = advance_fade(sound)
    local volume, pitch, pan = as_heard(sound)
    native.sound_adjust(sound.id, volume, pitch, pan, over)
    if over or native.tick() > followed[index].last_tick then
      table.remove(followed, index)
    end
  end
end

---Places in the room that is left mean nothing in the next, so those sounds finish as they are.
function sounds.room_exited()
  for index = #followed, 1, -1 do
    if followed[index].sound.at and not followed[index].sound.stopped then
      table.remove(followed, index)
    end
  end
end

return sounds
