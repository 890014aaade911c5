local room = { position = { x = 0, y = 1000 }, tiles = "#......\n#.P....\n#######", cutscenes = {} }

function room.cutscenes:leave(scene)
  scene:walk(self.player, 200)
end

return room
