-- The Keeper's two scenes. `acting` picks his poses in place of his state.
local grades = require "grades"
local effects = require "keeper.effects"

local WATCHING_GAP, ABOVE_THE_FLOOR = 100, 92

---@type corbel.Room
local room = { weather = "dust", minimap = false, effects = grades.belfry, cutscenes = {} }

---@param scene corbel.Scene
---@param text string
local function keeper_says(scene, text)
  local speaker = corbel.text("keeper.name")
  scene:say(text, { speaker = speaker, portrait = "art/portraits.json", clip = "keeper" })
end

function room.cutscenes:boss_entrance(scene, keeper, again)
  if not again then
    scene:pan((keeper.x * 2 + self.player.x) / 3, keeper.y - ABOVE_THE_FLOOR, 1)
    keeper.acting = "waking"
    scene:wait(1.9)
    keeper_says(scene, corbel.text("keeper.greeting"))
  end
  keeper.acting = "roar"
  scene:wait(0.35)
  corbel.audio.play("kit:sounds/roar.wav", { pitch = 0.8 })
  scene:wait(again and 0.7 or 1.1)
  keeper.acting = nil
end

function room.cutscenes:boss_defeat(scene, keeper)
  local player, side = assert(self.player), keeper.x < corbel.map.size() / 2 and 1 or -1
  corbel.audio.play("kit:sounds/roar.wav", { pitch = 0.6 })
  scene:shake("explosion")
  scene:together(function()
    scene:pan(keeper.x + side * WATCHING_GAP / 3, keeper.y - ABOVE_THE_FLOOR, 0.8)
    scene:wait(0.4)
    keeper.acting = "fallen"
    scene:wait(0.8)
  end, function()
    scene:wait(0.5)
    if math.abs(player.x - keeper.x) < WATCHING_GAP then
      scene:walk(player, keeper.x + side * WATCHING_GAP, 130)
    end
    player.facing = keeper.x < player.x and -1 or 1
  end)
  keeper_says(scene, corbel.text("keeper.farewell"))
  keeper.acting = "breaking"
  for _, pause in ipairs { 0.6, 0.45, 0.3, 0.2, 0.15 } do
    scene:wait(pause)
    keeper:flash()
    effects.flare(keeper)
    corbel.audio.play("kit:sounds/crack.wav", { pitch = 1.2 - pause })
  end
  scene:shake("explosion")
  effects.shatter(keeper)
  keeper:set_look { visible = false }
  scene:wait(2)
  keeper:remove()
end

return room
