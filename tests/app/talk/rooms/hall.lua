-- Asks for ever. One answer changes the language, and the other replaces a looping sound.
local room = { tiles = "#.P......#\n##########", cutscenes = {} }

function room:enter()
  self:play("ask")
end

function room.cutscenes:ask(scene)
  local vars = self.game.vars
  while true do
    local question = corbel.text("ask", { count = vars.answers })
    if scene:choose(question, { "Language", "Sound" }, { portrait = "kit:hero.json" }) == 1 then
      corbel.settings.adjust("language", 1)
      vars.switches = vars.switches + 1
    else
      if vars.hum then
        vars.hum:stop { fade = 0.5 }
      end
      vars.hum = corbel.audio.play("kit:sounds/gust.wav", { loop = true, at = self.player })
      vars.loops = vars.loops + 1
    end
    vars.answers = vars.answers + 1
  end
end

return room
