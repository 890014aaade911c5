-- The attack state: one swing of the weapon in the slot whose action was pressed.
local abilities = require "kit.player.abilities"
local audio = require "runtime.audio"
local blows = require "kit.combat.blows"
local clock = require "runtime.clock"
local damage = require "kit.damage"
local entities = require "runtime.entities"
local memory = require "kit.player.memory"
local momentum = require "kit.player.momentum"
local motion = require "kit.player.motion"
local native = require "native"
local owners = require "runtime.owners"
local probes = require "kit.player.probes"
local rules = require "kit.player.rules"
local squash = require "kit.player.squash"
local swim = require "kit.player.swim"
local tuning = require("kit.player.tuning").values
local weapons = require "kit.combat.weapons"

---@class kit.Combo
---@field weapon? string
---@field count integer the number of the last swing
---@field ended_at number
---@field swing? corbel.Swing the one in progress
---@field aim? integer -1 for up or 1 for down; nil for ahead
---@field bounced? boolean
---@field struck? table<corbel.Entity, boolean> from the moment that it strikes
local combo = corbel.keep("kit.player.attack", { count = 0, ended_at = 0 })

local CLIP_SUFFIXES = { [-1] = "_up", [1] = "_down" }

---@param self corbel.Player
---@param swing corbel.Swing
---@return integer?
local function aim_of(self, swing)
  local y = memory.intent.y
  return swing.aim and (y < 0 or y > 0 and not probes.on_ground(self)) and y or nil
end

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
  combo.aim, combo.bounced = aim_of(self, combo.swing), nil
  memory.swing_keeps_presses = combo.swing.cancel
  local clip = combo.swing.clip .. (CLIP_SUFFIXES[combo.aim] or "")
  clip = record.clips[clip] and clip or combo.swing.clip
  if record.clips[clip] then
    native.look_play(record.look, clip, true)
    -- The clip is stretched to fit the swing. A reload resets the look, so the record keeps this.
    local seconds = select(4, native.look_clip(record.look))
    record.stretched_speed = math.min(seconds / combo.swing.time, 16)
    native.look_set(record.look, { speed = record.stretched_speed })
  end
end

---Whether a downward blow has met something to bounce off, even if it did that no harm.
---@param self corbel.Player
---@param circle corbel.Region
---@param struck table<corbel.Entity, boolean>
---@return boolean
local function finds_footing(self, circle, struck)
  for victim, landed in pairs(struck) do
    if landed or damage.living(victim) then
      return true
    end
  end
  -- A floor shields the hazards under it.
  local bottom = circle.y + circle.radius
  local floor = corbel.physics.raycast(self.x, self.y - 1, self.x, bottom)
  local depth = (floor and floor.y + 1 or bottom) - self.y
  local below = { x = self.x - circle.radius, y = self.y, w = 2 * circle.radius, h = depth }
  return depth > 0 and corbel.physics.terrain(below, "hazard")
end

---@param self corbel.Player
---@param speed number
local function bounce(self, speed)
  combo.bounced, self.vy, memory.coyote_until = true, -speed, -1
  memory.may_cut, memory.floats = false, false
  rules.refill()
  squash.start(-1)
  audio.play_kit("jump", { pitch = 1.4 })
end

---@param self corbel.Player
---@param swing corbel.Swing
local function cut(self, swing)
  local reach, aim, struck = swing.reach * tuning.scale, combo.aim, combo.struck or {}
  local circle = blows.ahead(self, aim and 0 or reach, swing.radius * tuning.scale)
  circle.y = circle.y + (aim or 0) * reach
  local hit = { damage = swing.damage, knockback = swing.knockback }
  hit.direction = not aim and self.facing or nil
  blows.strike(self, circle, hit, struck, aim)
  -- A victim's handler may have ended the swing, or removed the player.
  local may_bounce = aim == 1 and swing.bounce > 0 and not combo.bounced
  if may_bounce and combo.swing and owners.find(self) and finds_footing(self, circle, struck) then
    bounce(self, swing.bounce * tuning.scale)
  end
end

---@param self corbel.Player
---@param swing corbel.Swing
local function strike(self, swing)
  local first = not combo.struck
  combo.struck, memory.swing_keeps_presses = combo.struck or {}, true
  if first and type(swing.sound) == "string" then
    audio.play(swing.sound --[[@as string]], { pitch = 1.1 - 0.1 * math.min(combo.count, 3) })
  end
  if not swing.projectile then
    cut(self, swing)
  elseif first then
    entities.spawn(swing.projectile, {
      x = self.x,
      y = self.y - self.h // 3,
      facing = self.facing,
      damage = swing.damage,
      friendly = true,
      aim = combo.aim,
    })
  end
end

---@param self corbel.Player
---@param swing corbel.Swing
---@param dt number
local function move(self, swing, dt)
  if (probes.sunk(self) or -1) >= 0 and abilities.has("swim") then
    return swim.paddle(self, dt)
  elseif not probes.on_ground(self) then
    local facing = self.facing
    motion.steer_in_air(self, dt)
    motion.shape_arc(self, dt)
    self.facing = facing
    return
  end
  if swing.move > 0 then
    momentum.on_ground(self, swing.move * tuning.run_speed, dt)
    memory.coyote_until = rules.coyote_deadline() + clock.TICK
    return motion.end_jump()
  end
  motion.end_jump()
  -- A lunge never takes the player over an edge.
  local way = swing.lunge < 0 and -self.facing or self.facing
  local lunging = not combo.struck and native.body_supported(self, way * self.w // 2, 0)
  self.vx = lunging and self.facing * swing.lunge * tuning.scale or 0
end

---A jump or a dash may end a swing that has struck.
---@param self corbel.Player
---@return string?
local function cancel(self)
  if not probes.on_ground(self) then
    return rules.air_jump(self) or rules.dash()
  end
  rules.refill()
  motion.note_lift(self, memory.lift)
  return rules.jump(self) or rules.dash()
end

corbel.on("player_respawned", function()
  combo.weapon = nil
end)

return motion.state {
  enter = begin_swing,
  next = function(self)
    local over = not combo.swing or motion.lasted(self, combo.swing.time - clock.ROUNDING)
    if over then
      return motion.settle(self)
    end
    return combo.swing.cancel and combo.struck and cancel(self) or nil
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
