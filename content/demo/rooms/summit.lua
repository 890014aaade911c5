local grades = require "grades"
local night = require "night"

local NIGHTFALL_SECONDS = 8

---@type corbel.Room
return {
  weather = "leaves",
  effects = grades.heights,
  music = false,
  vars = { dusk = false }, -- from 0 to 1, once the bell has rung
  events = {
    bell_rung = function(self)
      self:play("nightfall")
    end,
  },
  cutscenes = {
    nightfall = function(self, scene)
      self.vars.dusk, self.weather = 0, "fireflies"
      self:set_effects(grades.night, NIGHTFALL_SECONDS)
      scene:wait(NIGHTFALL_SECONDS + 0.5)
      self:go("ending", { fade = 1 })
      scene:wait(1)
    end,
  },
  update = function(self, dt)
    if self.vars.dusk then
      self.vars.dusk = math.min(1, self.vars.dusk + dt / NIGHTFALL_SECONDS)
    end
  end,
  draw = function(self)
    if self.vars.dusk then
      night.draw(self.vars.dusk)
    end
  end,
}
