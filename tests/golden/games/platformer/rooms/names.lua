-- Everything here is the game's own, under names and rules that later editions change.
local note = require "note"

local room = {
  map = "maps/names.tmj",
  ambient = "#400000",
  effects = { vignette = 1, bloom = 1, grade = "A" },
  cameras = { watch = { priority = 50, x = 240, y = 136 } },
}

function room:enter()
  note("room", self.ambient, self.effects)
  for _, object in ipairs(self:objects()) do
    note("object", object.class, object.x, object.y, object.properties)
  end
  note("player", self.player.refill, self.player.light, self.player.palette, self.player.replaces)
  self:spawn("lamp", { x = 60, y = 100 })
  self:spawn("false_coin", { x = 80, y = 236 })
  self:spawn("tame", { x = 150, y = 240, speed = 10 })
  self:spawn("idle_coin", { x = 110, y = 236, icon = "heart", once = true })
  for row, way in ipairs { "assign", "add", "move", "move_far", "assign_y" } do
    self:spawn("creeper", { x = 100, y = 20 + 12 * row, way = way })
  end
end

function room.draw()
  local draw = corbel.draw
  draw.rect(300, 30, 40, 20, "#ff000080")
  draw.circle(330, 50, 14, "#00ff0080")
  draw.line(300, 80, 380, 95, "#fff")
  draw.polygon({ { x = 390, y = 30 }, { x = 440, y = 40 }, { x = 400, y = 70 } }, "#48f")
  draw.text("Golden é ♥", 300, 110, { outline = "#000", scale = 2 })
  draw.sprite("kit:props.json", 440, 120, { clip = "coin", scale = 2, angle = 0.5 })
end

return room
