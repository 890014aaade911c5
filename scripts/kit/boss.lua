-- kit.boss: makes a boss's kind from data. A boss is an enemy that also has the states, attacks and
-- scenes in kit/boss/.
local attacks = require "kit.boss.attacks"
local enemies = require "kit.enemies"
local fight = require "kit.boss.fight"
local moves = require "kit.boss.moves"
local phases = require "kit.boss.phases"
local scenes = require "kit.boss.scenes"
local schema = require "runtime.schema"
local tables = require "runtime.tables"

local boss = { draw_mark = moves.draw_mark }

local SHARED = {
  ["kit.boss"] = true,
  phase = 1,
  attacks_made = 0,
  initial = "dormant",
  init = moves.face_player,
  -- By then the boss's doors have spawned too, and have not been drawn yet.
  events = { room_entered = fight.retire },
}

---@param self corbel.Entity
function SHARED.challenge(self)
  if self.state == "dormant" and not fight.retire(self) then
    self:set_state("entrance")
  end
end

---@param self corbel.Entity
function SHARED.draw(self)
  if self.mark then
    moves.draw_mark(self.mark.x, self.mark.y, self.slam_radius)
  end
end

---@param description corbel.Boss
---@return corbel.Kind
function boss.kind(description)
  if schema.expect(description, "table", "the boss").extends then
    return enemies.kind(description)
  end
  local whole = tables.merge(SHARED, description)
  for key, shared in pairs {
    states = tables.merge(phases, attacks),
    cutscenes = scenes,
    events = SHARED.events,
  } do
    whole[key] = tables.merge(shared, schema.expect(description[key], "table|nil", key) or {})
  end
  local kind = enemies.kind(whole)
  kind["kit.base"] = tables.merge(kind["kit.base"], { init = SHARED.init })
  return kind
end

return boss
