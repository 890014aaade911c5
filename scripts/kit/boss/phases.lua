-- The boss's states between attacks: waking, choosing what to do next, changing phase and dying.
local audio = require "runtime.audio"
local clamp = require "kit.clamp"
local cutscene = require "kit.cutscene"
local damage = require "kit.damage"
local drop_loot = require "kit.enemies.drop_loot"
local effects = require "kit.combat.effects"
local fight = require "kit.boss.fight"
local looks = require "runtime.looks"
local moves = require "kit.boss.moves"
local senses = require "kit.enemies.senses"

---@type table<string, corbel.EnemyState>
local states = {}

-- The boss dodges only a player who is nearer than this many pixels.
local CROWDED = 96

---Each phase has an equal share of the boss's hit points.
---@param self corbel.Entity
---@return integer
local function phase_due(self)
  local lost = 1 - self.hp / self.max_hp
  return clamp(math.floor(lost * #self.phases + 1e-9) + 1, 1, #self.phases)
end

---A dodge is skipped if the boss has no need or no room for it.
---@param self corbel.Entity
---@return string
local function next_attack(self)
  local attacks = moves.phase(self).attacks
  self.attacks_made = self.attacks_made + 1
  local attack = attacks[(self.attacks_made - 1) % #attacks + 1]
  local crowded = math.abs(moves.target_x(self) - self.x) < CROWDED
  if attack == "dodge" and not (crowded and senses.conditions.can_dodge(self)) then
    self.attacks_made = self.attacks_made + 1
    return attacks[(self.attacks_made - 1) % #attacks + 1]
  end
  return attack
end

states.dormant = {
  enter = function(self)
    self.invulnerable = true
    looks.show(self, "idle")
  end,
  update = function(self)
    return not fight.retire(self) and fight.provoked(self) and "entrance" or nil
  end,
}

states.entrance = {
  enter = function(self)
    moves.face_player(self)
    fight.introduce(self)
  end,
  update = function(self)
    if not cutscene.playing() and damage.living(self.room.player) then
      self.invulnerable = false
      fight.begin(self)
      return "idle"
    end
  end,
}

states.idle = {
  use = "stand",
  update = function(self)
    moves.face_player(self)
    if phase_due(self) > self.phase then
      return "roar"
    elseif moves.lasted(self, self.rest_time) and damage.living(self.room.player) then
      return next_attack(self)
    end
  end,
}

states.dodge = {
  enter = function(self)
    looks.show(self, "leap")
  end,
  update = function(self)
    return senses.conditions.done(self) and next_attack(self) or nil
  end,
}

states.roar = {
  time = function(self)
    return self.roar_time
  end,
  enter = function(self)
    self.phase, self.attacks_made, self.invulnerable = phase_due(self), 0, true
    moves.roar(self)
  end,
  exit = function(self)
    self.invulnerable = false
  end,
  { "done", "idle" },
}

states.stun = { { "done", "idle" } }

states.dead = {
  use = "stand",
  enter = function(self)
    self:set_body { dead = true }
    self.vy = math.max(self.vy, 0)
    fight.win(self)
  end,
  update = function(self)
    if not cutscene.playing() then
      audio.play_kit("enemy_death", { pitch = 0.6 })
      effects.burst(self, self.burst_color)
      drop_loot(self)
      self:remove()
    end
  end,
}

return states
