local love = require "love"

function love.conf(config)
  config.window.width, config.window.height = 960, 540
end
