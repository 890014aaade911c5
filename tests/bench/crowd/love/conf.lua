local love = require "love"

function love.conf(config)
  config.window = nil
  for _, name in ipairs { "window", "graphics", "audio", "sound", "joystick", "video" } do
    config.modules[name] = false
  end
end
