-- The kit's player, with one more state.
local GLIDE_SPEED = 30

---@type corbel.Kind
return {
  extends = "player",
  states = {
    glide = {
      from = "in_air",
      when = function(self)
        return self.intent.grab and self.vy > GLIDE_SPEED and not self:blocked(self.facing)
      end,
      enter = function(self)
        self:pose("in_air", 1)
      end,
      update = function(self)
        if self.grounded or self.wall ~= 0 or not self.intent.grab then
          return "in_air"
        end
        local x = self.intent.x
        self.vx, self.vy = x * self.tuning.run_speed, GLIDE_SPEED
        self.facing = x ~= 0 and x or self.facing
      end,
    },
  },
}
