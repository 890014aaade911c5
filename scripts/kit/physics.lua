-- The system that steps the physics and hands its events to entities and rooms.
local bodies = require "kit.physics.bodies"
local clock = require "runtime.clock"
local damage = require "kit.damage"
local entities = require "runtime.entities"
local layers = require "kit.physics.layers"
local native = require "native"
local owners = require "runtime.owners"
local public = require "runtime.public"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local triggers = require "kit.physics.triggers"

local FASTEST_TIME = 16

local by_self = owners.by_self

---@type runtime.System
local physics = {
  game_keys = { layers = "table" },
  spawn_key = "body",
  adopt = bodies.adopt,
  room_layout = triggers.lay_out,
  room_leaving = triggers.clear,
  check_room = triggers.check,
  check_kind = bodies.of_kind,
}

---@param scale number
local function set_time_scale(scale)
  native.changing()
  if schema.expect(scale, "nonnegative", "the time scale") > FASTEST_TIME then
    error(("the time scale must be at most %d, not %s"):format(FASTEST_TIME, scale))
  end
  clock.set_scale("game", scale)
end

public.add("corbel.physics", { set_time_scale = set_time_scale })
public.add("corbel.Entity", { set_body = bodies.set })

function physics.configure(game, place)
  layers.configure(game.layers or {}, place:at("layers"))
end

local event_count = 0

function physics.move(dt)
  bodies.note_player(rooms.current.self.player)
  event_count = native.physics_step(dt)
end

---@param self corbel.Entity
---@param name string
---@param other? corbel.Entity
---@return boolean handled
local function notify(self, name, other)
  local handler = self[name]
  if type(handler) == "function" then
    handler(self, other)
  end
  return type(handler) == "function"
end

---@type table<string, fun(self: corbel.Entity, other?: corbel.Entity)>
local HANDLERS = {}

-- A dense fight has thousands of touches in a tick, so this spares itself the calls of `notify`.
function HANDLERS.touch(self, other)
  if not other then
    return
  end
  local handler = self.on_touch
  if handler and type(handler) == "function" then
    handler(self, other)
  end
  handler = by_self[self] and by_self[other] and other.on_touch
  if handler and type(handler) == "function" then
    handler(other, self)
  end
end

function HANDLERS.hazard(self)
  notify(self, "on_hazard")
end

function HANDLERS.crush(self, solid)
  if notify(self, "on_crush", solid) then
    return
  elseif self.hp then
    damage.hurt(self, { damage = damage.LETHAL, crushed = true })
  elseif self ~= rooms.current.self.player then
    entities.remove(owners.of(self))
  end
end

-- These events repeat on every tick, so they are not delivered while the game is paused.
local REPEATED = { touch = true, hazard = true, stay = true }
local OF_TRIGGERS = { enter = true, stay = true, exit = true }

function physics.deliver(_, real_dt)
  for index = 1, event_count do
    local event, self, other = native.physics_event(index)
    if self and (real_dt > 0 or not REPEATED[event]) then
      local handler = HANDLERS[event]
      if handler then
        handler(self, other)
      elseif OF_TRIGGERS[event] then
        triggers.deliver(rooms.current, event, self, other)
      end
    end
  end
end

return physics
