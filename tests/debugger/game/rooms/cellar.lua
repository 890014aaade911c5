local room = { tiles = "#......#\n#.P....#\n########" }

function room.update(self)
  local depth = corbel.tick() -- @cellar
  self.depth = depth + math.random(100)
end

function room.draw()
  local shown = { corbel.tick() } -- @draw
  corbel.draw.text(tostring(shown[1]), 20, 4)
end

return room
