---@type corbel.Room
return {
  weather = "leaves",
  music = false,
  events = {
    bell_rung = function(self)
      self:play("nightfall")
    end,
  },
  cutscenes = {
    nightfall = function(self, scene)
      scene:wait(3)
      self:go("ending", { fade = 2 })
      scene:wait(2)
    end,
  },
}
