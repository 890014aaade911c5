-- The methods by which a game's scripts and the kit's props act on the player.
local clock = require "runtime.clock"
local fsm = require "runtime.fsm"
local memory = require "kit.player.memory"
local motion = require "kit.player.motion"
local native = require "native"
local owners = require "runtime.owners"
local rules = require "kit.player.rules"
local schema = require "runtime.schema"
local squash = require "kit.player.squash"
local tuning = require "kit.player.tuning"

local methods = {}

-- After a launch the player catches no wall, ledge or ladder for this many seconds.
local REGRAB_DELAY = 0.15

---@param self any
---@return runtime.Entity
local function record_to_change(self)
  native.changing()
  if not native.is_entity(self) then
    error("call this with a colon, on the player")
  end
  return owners.of(self)
end

---@param self corbel.Player
function methods.refill(self)
  record_to_change(self)
  rules.refill()
end

---@param self corbel.Player
---@param vx? number
---@param vy? number
function methods.launch(self, vx, vy)
  local record = record_to_change(self)
  vx = schema.expect(vx, "number|nil", "vx") or self.vx
  vy = schema.expect(vy, "number|nil", "vy") or self.vy
  if record.state ~= "dead" and record.state ~= "hurt" then
    fsm.switch(record, "in_air")
    squash.start(math.abs(vy) > math.abs(vx) and -1 or 1)
  end
  motion.end_jump()
  rules.refill()
  memory.coyote_until, memory.no_hold_until = -1, clock.time + REGRAB_DELAY
  self.vx, self.vy = vx, vy
end

---@param self corbel.Player
---@param water corbel.Entity
function methods.immerse(self, water)
  record_to_change(self)
  if not native.is_entity(water) then
    error("immerse needs the water entity, not " .. type(water))
  end
  memory.next_surface = math.min(memory.next_surface or math.huge, water.y - water.h)
end

---@param self corbel.Player
---@param changes? table
function methods.set_tuning(self, changes)
  local record, values, base = record_to_change(self), tuning.values, tuning.base
  local gravity, max_fall = values.gravity, values.max_fall
  local invulnerability = values.hurt_time + values.invulnerable_time
  tuning.change(changes)
  -- These three are also fields of the player. Nil makes the kind's value apply again.
  if values.gravity ~= gravity then
    local own = values.gravity ~= base.gravity and values.gravity or nil
    if record.suspended then
      memory.own_gravity = own
    else
      self.gravity = own
    end
  end
  if values.max_fall ~= max_fall then
    self.max_fall = values.max_fall ~= base.max_fall and values.max_fall or nil
  end
  local new_invulnerability = values.hurt_time + values.invulnerable_time
  if new_invulnerability ~= invulnerability then
    self.invulnerable_time = new_invulnerability ~= base.hurt_time + base.invulnerable_time
        and new_invulnerability
      or nil
  end
end

return methods
