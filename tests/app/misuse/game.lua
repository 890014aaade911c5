local driver = require "driver"

-- With no room yet, nothing may be harmed by any call at a file's top level.
for _, target in ipairs(require("targets").functions()) do
  pcall(target.call, table.unpack(require("examples").of(target.name, {})))
end

local game = {
  corbel = "0.2",
  start = "annex",
  resolution = { 96, 64 },
  hud = true,
  saved = { coins = 0 },
  vars = { turns = 0 },
  events = { damaged = driver.hook("damaged"), room_entered = driver.hook("room_entered") },
  update = driver.hook("game update"),
  draw = driver.hook("game draw"),
}

return require("spoiled").apply("game", game)
