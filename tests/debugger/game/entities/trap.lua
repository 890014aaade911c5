local trap = { w = 8, h = 8 }

function trap.update(self)
  if corbel.tick() == 40 then
    self.room.player:hurt({ damage = 7 }) -- @hurt
  end
end

return trap
