local love = require "love"

function love.draw()
  love.graphics.setColor(1, 0, 1)
  love.graphics.rectangle("fill", 440, 230, 80, 80)
  love.graphics.print("First frame", 16, 16)
end
