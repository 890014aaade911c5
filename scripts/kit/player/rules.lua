-- The rules for starting each of the player's moves. Each returns a state's name if its move starts
-- now, and spends the press and the dash or air jump. A state that a game puts in the move's place
-- therefore need not spend them.
local abilities = require "kit.player.abilities"
local clock = require "runtime.clock"
local controls = require "kit.player.controls"
local memory = require "kit.player.memory"
local native = require "native"
local probes = require "kit.player.probes"
local tuning = require("kit.player.tuning").values

local rules = {}

local intent, has, within = memory.intent, abilities.has, controls.within

function rules.refill_jumps()
  memory.air_jumps = tuning.jumps > 1 and tuning.jumps - 1 or 0
end

function rules.refill()
  rules.refill_jumps()
  memory.has_dash, memory.last_wall, memory.wall_coyote_until = true, nil, -1
  memory.stamina_used = nil
end

---When coyote time ends, counted from this tick, which is the first without a foothold.
---@return number deadline
function rules.coyote_deadline()
  return clock.time + tuning.coyote_time - clock.TICK
end

---@param self corbel.Player
---@return boolean
function rules.wants_attack(self)
  return within(memory.attack_until) and has("attack") and self.states.attack ~= nil
end

---@param self corbel.Player
---@return string?
function rules.attack(self)
  if rules.wants_attack(self) then
    memory.attack_until = -1
    return "attack"
  end
end

---@return boolean
function rules.wants_dash()
  local ready = memory.has_dash and clock.time + clock.SLACK >= memory.dash_ready_at
  return ready and within(memory.dash_until) and has("dash")
end

---@return string?
function rules.dash()
  if rules.wants_dash() then
    memory.dash_until, memory.has_dash = -1, false
    return "dash"
  end
end

---@param name string
---@return string
local function spend_jump(name)
  memory.jump_until, memory.coyote_until, memory.wall_coyote_until = -1, -1, -1
  return name
end

---A jump from a foothold.
---@param self corbel.Player
---@return string?
function rules.jump(self)
  if within(memory.jump_until) and tuning.jumps > 0 and has("jump") and probes.headroom(self) then
    return spend_jump("jump")
  end
end

---@param self corbel.Player
---@return string?
function rules.air_jump(self)
  if within(memory.coyote_until) then
    return rules.jump(self)
  elseif memory.air_jumps > 0 and has("air_jump") and rules.jump(self) then
    memory.air_jumps, memory.lift.x, memory.lift.y = memory.air_jumps - 1, 0, 0
    return "jump"
  end
end

---With a `wall_return_time`, a wall gives no jump from higher up than the last.
---@param self corbel.Player
---@param side integer
---@return boolean
local function is_spent(self, side)
  local last = memory.last_wall
  local same = last and last.side == side and math.abs(self.x - last.x) <= self.w
  return same and self.y < last.y
end

---@param self corbel.Player
---@param side integer where the wall is
---@return string?
function rules.wall_jump(self, side)
  if within(memory.jump_until) and has("wall_jump") and not is_spent(self, side) then
    rules.refill_jumps()
    memory.wall_side = side
    memory.hop = intent.x == 0 and intent.y >= 0 and self.state ~= "ledge_climb"
    return spend_jump("wall_jump")
  end
end

---Whether the controls ask to hold on to a wall, and the player has the stamina.
---@return boolean
function rules.grips()
  local tired = tuning.wall_stamina > 0 and (memory.stamina_used or 0) >= tuning.wall_stamina
  return intent.grab and has("wall_grab") and not tired
end

---@param self corbel.Player
---@return string?
function rules.wall_grab(self)
  local wanted = rules.grips() and not within(memory.no_hold_until)
  if wanted and probes.wall(self, self.facing) then
    return "wall_grab"
  end
end

---@param self corbel.Player
---@return string?
function rules.ledge_climb(self)
  local unwanted = intent.y > 0 or intent.x == -self.facing or within(memory.no_hold_until)
  if unwanted or not has("ledge_climb") or probes.on_ground(self) then
    return nil
  end
  local height = probes.ledge(self)
  if not height or native.body_blocked(self, 0, probes.hand_height(self) - height + 1) then
    return nil -- too low to hang from
  end
  -- A jump that will clear the ledge is not interrupted.
  local gravity, vy = self.gravity, self.vy
  local clears = gravity > 0 and vy < 0 and vy * vy > 2 * gravity * (height + 1)
  return not clears and "ledge_climb" or nil
end

---@param self corbel.Player
---@return string?
function rules.ladder(self)
  if intent.y == 0 or not has("ladder") or within(memory.no_hold_until) then
    return nil
  end
  local up = intent.y < 0 and probes.ladder(self)
  local down = intent.y > 0 and self.grounded and probes.ladder_below(self)
  if (up or down and not native.body_blocked(self, 0, 1)) and probes.headroom(self) then
    return "ladder"
  end
end

---A jump out of the water is not pulled back in, unless the player is still wholly under.
---@param self corbel.Player
---@return string?
function rules.swim(self)
  local sunk = probes.sunk(self)
  if sunk and sunk >= 0 and has("swim") then
    return (self.vy >= 0 or self.y - self.h > memory.surface) and "swim" or nil
  end
end

return rules
