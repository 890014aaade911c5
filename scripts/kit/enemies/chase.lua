-- The shared state `chase`: it follows a path to the player, flying or on foot.
local blows = require "kit.combat.blows"
local clock = require "runtime.clock"
local nav = require "kit.nav"

local REPLAN_TIME = 0.4
-- A search that fails visits every place within its limit, so it is repeated less often.
local RETRY_TIME = 1
local SEARCH_LIMIT = 20000

---@param self corbel.Entity
---@param mind kit.Mind
local function plan(self, mind)
  local player, path = blows.target_player(), nil
  if player then
    local y = self.gravity == 0 and player.y - (player.h - self.h) // 2 or player.y
    path = nav.path(self, player.x, y, { speed = self.chase_speed, limit = SEARCH_LIMIT })
  end
  -- While the player is over a pit, the last path is still the best.
  if path or not player or player.grounded then
    mind.path, mind.no_path = path, not path
  end
  mind.plan_at = clock.time + (mind.no_path and RETRY_TIME or REPLAN_TIME)
end

---@type kit.Behaviour
return {
  by_request = true,
  alert = true,
  airborne = true,
  enter = function(_, mind)
    mind.path, mind.no_path, mind.plan_at = nil, false, clock.time
  end,
  update = function(self, mind)
    if clock.time + clock.SLACK < mind.recoil_until then
      mind.path, mind.plan_at = nil, clock.time
      return
    end
    local flies = self.gravity == 0
    if clock.time >= (mind.plan_at or 0) and (flies or self.grounded) then
      plan(self, mind)
    end
    local progress = mind.path and nav.follow(self, mind.path --[[@as kit.FollowedPath]])
    mind.done = progress == "arrived"
    if not progress and (flies or self.grounded) then
      self.vx, self.vy = 0, flies and 0 or self.vy
    end
  end,
}
