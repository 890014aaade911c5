-- Scripts that overwrite what the engine gave them on the room and the game.
local scribbles = require "scribbles"

local VALUES = { ["nil"] = true, ["-1"] = true, ["{}"] = true, ["a removed entity"] = true }

return function(world)
  local room, game = world.room, world.game
  local function batch(label, object, fields)
    local list = {}
    for field in fields:gmatch("%S+") do
      list[#list + 1] = field
    end
    return scribbles(world, label, object, list, VALUES)
  end
  return {
    batch("room", room, "player vars saved id game areas triggers cameras cutscenes get hud"),
    batch("game", game, "vars saved room"),
    batch("room.areas", room.areas, "west new"),
    batch("room.areas.west", room.areas.west, "x w"),
    batch("room.triggers", room.triggers, "gate"),
    batch("room.triggers.gate", room.triggers.gate, "x area enter"),
    batch("room.cameras.vista", room.cameras.vista, "x when"),
    batch("player", world.player, "alive box teleport hurt kind"),
  }
end
