-- Places everything as scene.h does. The benchmark writes game.lua, the map and the pictures.
local room = { map = "map.tmj" }

function room:enter()
  self.player:remove()
  for _ = 1, self.game.vars.count do
    self:spawn("ball", { x = 0, y = 0, look = { tint = self.game.vars.tint } })
  end
end

function room:update()
  local frame = corbel.tick() - 1

  corbel.camera.set("scroll", { x = 240 + frame, y = 135 })
  corbel.camera.cut()
  for index, ball in ipairs(self:all("ball")) do
    local i = index - 1
    ball:teleport((97 * i + 3 * frame) % 479 + frame, (61 * i + frame) % 269)
    if self.game.vars.rotated then
      ball:set_look { angle = (7 * i + frame) % 360 * (math.pi / 180) }
    end
  end
end

return room
