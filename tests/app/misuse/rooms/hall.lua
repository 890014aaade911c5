local driver = require "driver"

local room = {
  tiles = require "tiles",
  music = { file = "kit:sounds/charge.wav", layers = { drums = "kit:sounds/hit.wav" } },
  vars = { count = 0 },
  saved = { won = false },
  areas = { west = { x = 0, y = 0, w = 96, h = 80 }, east = { x = 96, y = 0, w = 96, h = 80 } },
  triggers = {
    gate = { x = 120, y = 0, w = 8, h = 64, area = "east", enter = driver.hook("trigger") },
  },
  cameras = { vista = { x = 90, y = 40, when = driver.hook("camera when") } },
  cutscenes = {
    idle = function() end,
    misuse = function(_, scene)
      driver.world.scene = scene
      driver.hook("scene")()
    end,
  },
  update = driver.hook("update"),
  draw = driver.hook("draw"),
  exit = driver.hook("exit"),
}

function room:enter()
  local world = driver.world
  world.room, world.game, world.player = self, self.game, self.player
  world.probe = self:spawn("probe", { x = 80, y = 64, name = "probe" })
  world.removed = self:spawn("probe", { x = 80, y = 64 })
  world.removed:remove()
  world.sound = corbel.audio.play("kit:sounds/gust.wav", { loop = true })
  driver.hook("enter")()
end

return require("spoiled").apply("room", room)
