local note = require "note"

local game = {
  title = "Golden",
  start = "run",
  background = "#262b44",
  player = { jumps = 2, abilities = { air_jump = false } },
  actions = { whistle = { "key:Q" } },
  blends = { lazy = { style = "linear", duration = 1 } },
  saved = { coins = 0, deaths = 0, bag = {} },
  events = {
    player_died = function(self)
      self.saved.deaths = self.saved.deaths + 1
    end,
  },

  -- The game's own fields, under names that later editions use.
  effects = { bloom = "in spring", vignette = 1 },
  ambient = "birdsong",
  language = "Old Norse",
}

function game:update()
  if corbel.input.pressed("pause") then
    self:pause(not self:paused())
  end
  if corbel.input.pressed("whistle") then
    note("game", self.effects, self.ambient, self.language, self.saved, self:checkpoint())
    note("room", self.room.saved, self.room.player.weapons, math.random(1000))
    note("air_jump", self.room.player:has_ability("air_jump"))
  end
end

return game
