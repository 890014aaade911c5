-- The attack state: one swing of the weapon in the slot whose action was pressed.
local audio = require "runtime.audio"
local blows = require "kit.combat.blows"
local clock = require "runtime.clock"
local entities = require "runtime.entities"
local memory = require "kit.player.memory"
local motion = require "kit.player.motion"
local native = require "native"
local owners = require "runtime.owners"
local probes = require "kit.player.probes"
local tuning = require("kit.player.tuning").values
local weapons = require "kit.combat.weapons"

---@class kit.Combo
---@field weapon? string
---@field count integer the swing that he made last
---@field ended_at number
---@field swing? corbel.Swing the one in progress
---@field struck? table<corbel.Entity, boolean> from the moment that it strikes
local combo = corbel.keep("kit.player.attack", { count = 0, ended_at = 0 })

---@param self corbel.Player
local function begin_swing(self)
  local name = self.weapons[memory.attack_slot]
  combo.swing, combo.struck = nil, nil
  if not name then
    return
  end
  local weapon = weapons.get(name)
  local rested = weapon.reset_time and clock.time - combo.ended_at > weapon.reset_time
  combo.count = (rested or name ~= combo.weapon) and 1 or combo.count % #weapon + 1
  combo.weapon, combo.swing = name, weapon[combo.count]
  self.facing = memory.intent.x ~= 0 and memory.intent.x or self.facing
  local record = owners.of(self)
  if record.clips[combo.swing.clip] then
    native.look_play(record.look, combo.swing.clip, true)
    -- The clip is stretched to fit the swing. A reload resets the look, so the record keeps this.
    local seconds = select(4, native.look_clip(record.look))
    record.stretched_speed = math.min(seconds / combo.swing.time, 16)
    native.look_set(record.look, { speed = record.stretched_speed })
  end
end

---@param self corbel.Player
---@param swing corbel.Swing
local function strike(self, swing)
  local first = not combo.struck
  combo.struck = combo.struck or {}
  if first and type(swing.sound) == "string" then
    audio.play(swing.sound --[[@as string]], { pitch = 1.1 - 0.1 * math.min(combo.count, 3) })
  end
  if not swing.projectile then
    local region = blows.ahead(self, swing.reach * tuning.scale, swing.radius * tuning.scale)
    local hit = { damage = swing.damage, knockback = swing.knockback, direction = self.facing }
    blows.strike(self, region, hit, combo.struck)
  elseif first then
    entities.spawn(swing.projectile, {
      x = self.x,
      y = self.y - self.h // 3,
      facing = self.facing,
      damage = swing.damage,
      friendly = true,
    })
  end
end

---@param self corbel.Player
---@param swing corbel.Swing
---@param dt number
local function move(self, swing, dt)
  if not probes.on_ground(self) then
    local facing = self.facing
    motion.steer_in_air(self, dt)
    motion.shape_arc(self, dt)
    self.facing = facing
    return
  end
  motion.end_jump()
  -- A lunge never takes him over an edge.
  local way = swing.lunge < 0 and -self.facing or self.facing
  local lunging = not combo.struck and native.body_supported(self, way * self.w // 2, 0)
  self.vx = lunging and self.facing * swing.lunge * tuning.scale or 0
end

corbel.on("player_respawned", function()
  combo.weapon = nil
end)

return motion.state {
  enter = begin_swing,
  next = function(self)
    local over = not combo.swing or motion.lasted(self, combo.swing.time - clock.ROUNDING)
    return over and motion.settle(self) or nil
  end,
  act = function(self, dt)
    local swing = combo.swing
    if not swing then
      return
    end
    move(self, swing, dt)
    local late = combo.struck and motion.lasted(self, swing.hit_at + swing.hit_for + clock.ROUNDING)
    if motion.lasted(self, swing.hit_at - clock.ROUNDING) and not late then
      strike(self, swing)
    end
  end,
  exit = function(self)
    local record = owners.of(self)
    local own = (record.look_changes or {}).speed or (record.def.look or {}).speed
    record.stretched_speed = nil
    native.look_set(record.look, { speed = own or 1 })
    combo.swing, combo.struck, combo.ended_at = nil, nil, clock.time
  end,
}
