-- An enemy. Each hopper in the game reads these numbers, so a change shows as soon as you save.
---@type corbel.Kind
return {
  w = 16,
  h = 12,
  sprite = "kit:patroller.json",
  body = { layer = "enemy" },
  hp = 20,
  hop_speed = 220,
  rest_time = 0.8,

  on_touch = function(self, other)
    if other == self.room.player then
      other:hurt { damage = 10, from = self }
    end
  end,

  init = function(self)
    self.home = self.x
  end,

  -- A state's update may return the name of the next state.
  initial = "idle",
  states = {
    idle = {
      update = function(self)
        self.vx = 0
        if self:state_time() >= self.rest_time then
          return "hop"
        end
      end,
    },
    hop = {
      enter = function(self)
        -- It hops toward the player, but never far from home.
        local goal = math.abs(self.x - self.home) < 48 and self.room.player.x or self.home
        self.facing = goal < self.x and -1 or 1
        self.vx, self.vy = 50 * self.facing, -self.hop_speed
        self:play("move")
      end,
      update = function(self)
        if self.grounded then
          return "idle"
        end
      end,
    },
  },
}
