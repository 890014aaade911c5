-- How entities look: a kind's `sprite` and `look`, and the methods that animate and colour one.
local clock = require "runtime.clock"
local entities = require "runtime.entities"
local native = require "native"
local owners = require "runtime.owners"
local problems = require "runtime.problems"
local public = require "runtime.public"
local state = require "runtime.state"
local systems = require "runtime.systems"

local looks = {}

---@class runtime.Sprite
---@field sheet? integer
---@field clips table<string, boolean>

---@type runtime.Sprite
local NO_SPRITE = { clips = {} }

---@type table<runtime.Kind, runtime.Sprite>
local sprite_by_kind = {}
---@type table<string, runtime.Entity[]>? nil until it is next needed
local drawers
local clip_events = {}
local crossing = false -- the last room's entities are still shown

function looks.configure()
  sprite_by_kind, drawers = {}, nil
end

---@param sprite? string|table|false
---@return runtime.Sprite
local function load_sprite(sprite)
  if not sprite then
    return NO_SPRITE
  end
  local sheet, clips = native.art_load(sprite)
  return { sheet = sheet, clips = clips }
end

---Loads a kind's sprite and checks its look, once for each load of the scripts.
---@param kind runtime.Kind
---@return runtime.Sprite
local function sprite_of(kind)
  if not sprite_by_kind[kind] then
    local loaded, sprite = problems.try(kind.place:at("sprite"), load_sprite, kind.def.sprite)
    problems.try(kind.place:at("look"), native.look_set, nil, kind.def.look or {})
    sprite_by_kind[kind] = loaded and sprite or NO_SPRITE
  end
  return sprite_by_kind[kind]
end

looks.check_kind = sprite_of

---@param record runtime.Entity
---@param name string|false
local function play_state_clip(record, name)
  if record.clips[name] then
    native.look_play(record.look, name --[[@as string]], true)
  end
end

---Plays a clip if the entity's sprite has it, since a game's own sprite may lack any of the kit's.
---@param entity corbel.Entity
---@param clip string
function looks.show(entity, clip)
  local record = owners.of(entity)
  if record.clips[clip] then
    native.look_play(record.look, clip)
  end
end

---Applies the kind's settings, then the entity's own.
---@param record runtime.Entity
local function dress(record)
  local sprite, own = sprite_of(record.kind), rawget(record.self, "sprite")
  if own ~= nil then
    sprite = load_sprite(own)
  end
  local had_clip = record.clips[record.state]
  record.clips, record.on_state = sprite.clips, sprite.sheet and play_state_clip
  native.look_reset(record.look, sprite.sheet, record.def.draw)
  if record.def.look then
    native.look_set(record.look, record.def.look)
  end
  if record.look_changes then
    native.look_set(record.look, record.look_changes)
  end
  if record.stretched_speed then
    native.look_set(record.look, { speed = record.stretched_speed })
  end
  if not had_clip then
    play_state_clip(record, record.state)
  end
end

---@param record runtime.Entity
---@param fields? table
function looks.adopt(record, fields)
  local def = record.def
  if def.draw then
    drawers = nil
  end
  -- Most spawns give no look of their own, and so there is less to apply.
  if fields and fields.sprite == nil and fields.look == nil then
    local sprite = sprite_by_kind[record.kind] or sprite_of(record.kind)
    record.look, record.clips =
      native.look_create(record.self, sprite.sheet, def.draw), sprite.clips
    if sprite.sheet then
      record.on_state = play_state_clip
    end
    if def.look then
      native.look_set(record.look, def.look)
    end
    return
  end
  if not record.look then
    record.look, record.clips = native.look_create(record.self), NO_SPRITE.clips
    local given = rawget(record.self, "look")
    record.look_changes = type(given) == "table" and state.copy(given) or nil
  end
  dress(record)
end

---@param record runtime.Entity
function looks.removing(record)
  if record.look then
    native.look_remove(record.look)
    drawers = not record.def.draw and drawers or nil
  end
end

---The live entities that have a draw function, by the name of their kind.
---@return table<string, runtime.Entity[]>
function looks.drawers()
  if not drawers then
    local found = {}
    for _, record in ipairs(entities.records) do
      if record.self and record.def.draw then
        found[record.kind.name] = found[record.kind.name] or {}
        table.insert(found[record.kind.name], record)
      end
    end
    drawers = found
  end
  return drawers
end

function looks.begin_tick()
  native.looks_age(clock.dt)
end

---@param dt number
function looks.animate(dt)
  if crossing and not systems.ask("crossing") then
    crossing = false
    native.look_leave_behind()
  end
  for index = 1, native.looks_animate(dt, clip_events), 2 do
    local record = owners.find(clip_events[index])
    clip_events[index] = false
    if record then
      owners.call(record, "on_clip_event", clip_events[index + 1])
    end
  end
end

---@param arrival runtime.Arrival
function looks.room_leaving(_, arrival)
  native.look_leave_behind()
  crossing = arrival.how == "edge"
  for _, record in ipairs(arrival.how == "edge" and entities.records or {}) do
    if record.self and not record.persistent then
      native.look_leave_behind(record.look, arrival.shift.x, arrival.shift.y)
    end
  end
end

local methods = {}
looks.methods = methods

---@param self corbel.Entity
---@param clip string
---@param restart? boolean
function methods.play(self, clip, restart)
  native.look_play(owners.of(self).look, clip, restart)
end

---@param self corbel.Entity
---@param clip string
---@param fraction number
function methods.pose(self, clip, fraction)
  native.look_pose(owners.of(self).look, clip, fraction)
end

---@param self corbel.Entity
---@return string? name
---@return integer frame
---@return boolean finished
function methods.clip(self)
  local name, frame, finished = native.look_clip(owners.of(self).look)
  return name, frame, finished
end

---@param self corbel.Entity
---@param name string
---@return boolean
function methods.has_clip(self, name)
  return owners.of(self).clips[name] == true
end

---@param self corbel.Entity
---@param name string
---@return corbel.Rect?
function methods.slice(self, name)
  return (native.look_slice(owners.of(self).look, name))
end

---@param self corbel.Entity
---@param seconds? number
---@param color? corbel.Color
function methods.flash(self, seconds, color)
  native.look_flash(owners.of(self).look, seconds, color)
end

---@param self corbel.Entity
---@param settings corbel.Look
function methods.set_look(self, settings)
  native.changing()
  local record = owners.of(self)
  native.look_set(record.look, settings)
  if settings.speed then
    record.stretched_speed = nil
  end
  record.look_changes = record.look_changes or {}
  for key, value in native.unordered_next, settings do
    record.look_changes[key] = state.copy(value)
  end
end

---@param self corbel.Entity
---@param sprite? corbel.Sprite|false
function methods.set_sprite(self, sprite)
  native.changing()
  local record = owners.of(self)
  load_sprite(sprite)
  self.sprite = sprite
  dress(record)
end

---@param self corbel.Entity
---@param options corbel.ParticleOptions
function methods.particles(self, options)
  native.particles_emit(options, owners.of(self).look)
end

---@param self corbel.Entity
---@param options? corbel.AfterImageOptions
function methods.after_image(self, options)
  native.particles_copy_look(options or {}, owners.of(self).look)
end

public.add("corbel.Entity", methods)

return looks
