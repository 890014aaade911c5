-- Stands in for a game's game.lua, and paints the middle of the window for the benchmark to watch.
local color = require "probe_color"
local game = require "probed_game"

local draw = game.draw

function game:draw()
  if draw then
    draw(self)
  end
  corbel.draw.layer("hud", 100)
  corbel.draw.rect(220, 115, 40, 40, color)
  corbel.draw.text("First frame", 8, 8)
end

return game
