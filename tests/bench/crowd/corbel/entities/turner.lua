local turner = { extends = "body", speed = 60 }

function turner:update()
  local wall = self.wall
  if wall ~= 0 then
    self.vx = -wall * self.speed
  end
end

return turner
