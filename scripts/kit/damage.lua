-- `entity:hurt`: hit points, invulnerability and death, for any kind.
local clock = require "runtime.clock"
local entities = require "runtime.entities"
local events = require "runtime.events"
local fsm = require "runtime.fsm"
local native = require "native"
local owners = require "runtime.owners"
local public = require "runtime.public"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local systems = require "runtime.systems"
local timers = require "runtime.timers"

---@class kit.Damage: runtime.System
local damage = {}

---More hit points than anything has.
damage.LETHAL = 1e6

local KEYS = {
  damage = "nonnegative",
  from = "table",
  direction = "number",
  knockback = "nonnegative",
  unavoidable = "boolean",
  crushed = "boolean",
  fatal = "boolean", -- ignored, but allowed so that a hit can be passed on
}

---Makes an entity invulnerable for some seconds; 0 ends that.
---@param entity corbel.Entity
---@param seconds number
function damage.shield(entity, seconds)
  owners.of(entity).shielded_until = clock.time + seconds
end

---@param entity corbel.Entity
---@return number seconds of invulnerability left from `shield` or from the last hit
function damage.shield_left(entity)
  return math.max(0, (owners.of(entity).shielded_until or 0) - clock.time - clock.SLACK)
end

---Whether an entity is in the room and has hit points left. One with no `hp` counts as living.
---@param entity any
---@return boolean
function damage.living(entity)
  if not owners.by_self[entity] then
    return false
  end
  local hp = entity.hp
  return type(hp) ~= "number" or hp > 0
end

---@param victim corbel.Entity
---@param given corbel.Hit
---@return integer
local function direction_of(victim, given)
  local from = owners.find(given.from) and given.from
  local lean = given.direction or from and victim.x - from.x or 0
  if lean == 0 then
    return from and from.facing or -victim.facing
  end
  return lean < 0 and -1 or 1
end

---@param victim corbel.Entity
---@param given any
---@return corbel.Hit
local function read_hit(victim, given)
  if native.is_entity(given) then
    error("hurt takes a table such as { damage = 10 }, not an entity")
  end
  schema.expect_options(given, KEYS, "hit")
  schema.expect(given.damage, "nonnegative", "damage")
  if given.from and not native.is_entity(given.from) then
    error("from must be an entity")
  end
  return {
    damage = given.damage,
    from = owners.find(given.from) and given.from or nil,
    direction = direction_of(victim, given),
    knockback = given.knockback,
    unavoidable = given.unavoidable or given.crushed,
    crushed = given.crushed,
  }
end

---An entity with no `on_death` or `dead` state gets one more update before it is removed, in which
---it may revive itself or change state.
---@param self corbel.Entity
---@param state? string
local function remove_if_unmoved(self, state)
  if not damage.living(self) and self.state == state then
    entities.remove(owners.of(self))
  end
end

---@param record runtime.Entity
---@param hit corbel.Hit
local function die(record, hit)
  local self = record.self
  record.killed = true
  if type(self.on_death) == "function" then
    local state = record.state
    self:on_death(hit)
    if record.self and self.state == state and not damage.living(self) then
      systems.run("left_dead", record)
    end
  elseif record.def.states and record.def.states.dead then
    fsm.switch(record, "dead")
  elseif self ~= rooms.player() then
    timers.methods.after(self, clock.TICK, remove_if_unmoved, self.state)
  end
end

---@param self corbel.Entity
---@param given corbel.Hit
---@return boolean landed
function damage.hurt(self, given)
  native.changing()
  local record = owners.of(self)
  local hit = read_hit(self, given)
  local safe = self.invulnerable == true or damage.shield_left(self) > 0
  if not damage.living(self) or safe and not hit.unavoidable then
    return false
  end
  if type(self.hp) == "number" then
    self.hp = math.max(0, self.hp - hit.damage)
    hit.fatal = self.hp == 0 or nil
  end
  if type(self.invulnerable_time) == "number" then
    damage.shield(self, self.invulnerable_time)
  end
  events.emit("damaged", self, hit)
  -- A handler may have removed it, or given it hit points back.
  if not record.self then
    return true
  elseif not damage.living(self) then
    die(record, hit)
  elseif type(self.on_hurt) == "function" then
    self:on_hurt(hit)
  end
  return true
end

---Kills an entity whose `hp` a script has set to 0, once.
---@param record runtime.Entity
---@return boolean died
function damage.notice_death(record)
  local self = record.self
  local living = damage.living(self)
  record.killed = not living and record.killed or nil
  if living or record.killed then
    return false
  end
  die(record, { damage = 0, direction = -self.facing, knockback = 0, fatal = true })
  return true
end

public.add("corbel.Entity", { hurt = damage.hurt })

return damage
