-- The feedback for a hit: a flash and a sound, and if an entity dealt it, a spark, hit-stop and a
-- shake.
local audio = require "runtime.audio"
local clamp = require "kit.clamp"
local clock = require "runtime.clock"
local effects = require "kit.combat.effects"
local native = require "native"
local owners = require "runtime.owners"
local rooms = require "runtime.rooms"
local shakes = require "kit.director.shakes"

---@class kit.Feedback: runtime.System
local feedback = { game_keys = { hit_stop = "nonnegative" } }

local HIT_STOP, HEAVY_FACTOR, FLASH_TIME = 0.05, 2, 0.08

local stop = corbel.keep("kit.combat.feedback", { ticks = 0 })
local stop_time = HIT_STOP

function feedback.configure(def)
  stop_time = def.hit_stop or HIT_STOP
end

---@param ticks number
local function stop_for(ticks)
  stop.ticks = ticks
  clock.set_scale("hit_stop", ticks > 0 and 0 or nil)
end

---Stops game time from the next tick on, unless a longer stop is under way.
---@param seconds number
function feedback.freeze(seconds)
  stop_for(math.max(stop.ticks, math.floor(seconds / clock.TICK + 0.5)))
end

function feedback.begin_tick()
  if stop.ticks > 0 and clock.real_dt > 0 then
    stop_for(stop.ticks - 1)
  end
end

---@param victim corbel.Entity
---@param hit corbel.Hit
---@param heavy? boolean
local function show_blow(victim, hit, heavy)
  local from = hit.from --[[@as corbel.Entity]]
  local height = owners.find(from) and from.y - from.h / 2 or victim.y
  local y = clamp(height, victim.y - victim.h * 0.75, victim.y - victim.h * 0.25)
  effects.spark(victim.x - hit.direction * victim.w / 4, y, hit.direction)
  -- Touches go on during a stop, so a hit that renewed it could hold time still for ever.
  if clock.dt > 0 then
    feedback.freeze(stop_time * (heavy and HEAVY_FACTOR or 1))
  end
end

corbel.on("damaged", function(victim, hit)
  local record = owners.find(victim)
  if not (record and record.look) then
    return
  end
  local is_player = victim == rooms.player()
  native.look_flash(record.look, FLASH_TIME)
  audio.play_kit(is_player and "hurt" or "hit")
  if hit.from then
    show_blow(victim, hit, is_player or hit.fatal)
  end
  if hit.from or is_player and not hit.fatal then
    shakes.start(is_player and "hurt" or "hit")
  end
end)

return feedback
