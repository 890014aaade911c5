local walk, idle, air = {}, {}, {}

function walk:enter()
  self.ticks = 0
end

function walk:update()
  if not self.grounded then
    return "air"
  end
  local facing = self.facing
  if self.wall ~= 0 or not self:supported(facing * self.w, 0) then
    facing = -facing
    self.facing = facing
  end
  self.vx = self.speed * facing
  self.ticks = self.ticks + 1
  if self.ticks >= 120 then
    return "idle"
  end
end

function idle:enter()
  self.ticks, self.vx = 0, 0
end

function idle:update()
  self.ticks = self.ticks + 1
  if self.ticks >= 30 then
    return "walk"
  end
end

function air:update()
  if self.grounded then
    return "walk"
  end
end

return {
  extends = "body",
  speed = 60,
  initial = "air",
  states = { walk = walk, idle = idle, air = air },
}
