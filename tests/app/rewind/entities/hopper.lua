local SPEED = 100

return {
  update = function(self)
    if self.grounded then
      self.vx, self.vy = math.random(-SPEED, SPEED), -SPEED
    end
  end,
}
