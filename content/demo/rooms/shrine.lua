---@type corbel.Room
return {
  weather = "spores",
  cutscenes = {
    gift = function(self, scene)
      scene:together(function()
        scene:zoom(2, 0.9)
      end, function()
        scene:pan(self.player.x, self.player.y - 16, 0.9)
      end)
      scene:say("The swift's feather. Now you can dash, on the ground or in the air.")
      scene:say("The well to the west leads back up to the bridge.")
      scene:zoom(1, 0.5)
    end,
  },
}
