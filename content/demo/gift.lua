-- The scene of a room that holds a feather. The ability is the player's before it begins, so a skip
-- loses nothing: it goes straight to the card, which waits for a press.
local card = require "ui.card"

local ZOOM, ABOVE_THE_FEATHER = 2, 12

---@return boolean
local function dismissed()
  for _, action in ipairs { "jump", "interact", "attack", "dash", "skip" } do
    if corbel.input.pressed(action) then
      corbel.input.consume(action)
      return true
    end
  end
  return false
end

---@param room corbel.Room
---@param scene corbel.Scene
---@param blessing corbel.Entity
return function(room, scene, blessing)
  corbel.audio.play("kit:sounds/gust.wav", { pitch = 0.6 })
  scene:together(function()
    scene:zoom(ZOOM, 1.4)
  end, function()
    scene:pan(blessing.x, blessing.y - ABOVE_THE_FEATHER, 1.4)
  end, function()
    scene:animate(room.player, "gathering", blessing.circling_time)
  end, function()
    for _, pitch in ipairs { 1, 1.25, 1.5, 2, 2.5 } do
      scene:wait(0.34)
      corbel.audio.play("audio/bell.ogg", { pitch = 1.5 * pitch, volume = 0.25 })
    end
  end)
  blessing:burst()
  corbel.audio.play("kit:sounds/checkpoint.wav")
  corbel.input.rumble(0.6, 0.3)
  scene:shake("bump")
  scene:animate(room.player, "exalted", 0.8)
  scene:skippable(false)
  blessing:set_state("explaining")
  scene:wait(card.LEAST_TIME)
  while not dismissed() do
    scene:wait(0)
  end
  scene:skippable(true)
  blessing:let_go()
  scene:together(function()
    scene:zoom(1, 0.5)
  end, function()
    scene:animate(room.player, "in_air", 0.3)
    scene:animate(room.player, "land")
    scene:animate(room.player, "idle", 0)
  end)
end
