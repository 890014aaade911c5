local rooms = require "runtime.rooms"

local function go(t, room, how)
  rooms.request { room = room, how = how or "door" }
  t:wait()
end

return {
  ["a room's music plays on through rooms that name none"] = function(t)
    t:start()
    go(t, "plain")
    t:equal(corbel.audio.current_music(), "kit:sounds/roar.wav")
    go(t, "quiet")
    t:equal(corbel.audio.current_music(), nil)
  end,

  ["the game's music fills in for rooms that name none"] = function(t)
    t:start("plain", { music = "kit:sounds/door.wav" })
    t:equal(corbel.audio.current_music(), "kit:sounds/door.wav")
  end,

  ["a respawn brings back the room's music"] = function(t)
    t:start()
    corbel.audio.music("kit:sounds/slam.wav", { fade = 0 })
    t:equal(corbel.audio.current_music(), "kit:sounds/slam.wav")
    go(t, "hall", "respawn")
    t:equal(corbel.audio.current_music(), "kit:sounds/roar.wav")
  end,

  ["bad files and options are named"] = function(t)
    t:start()
    local function refused(text, ...)
      local file, options = ...
      t:fails(function()
        corbel.audio.play(file, options)
      end, text)
    end
    refused("absent.wav: cannot read", "absent.wav")
    refused("neither WAV nor Ogg", "game.lua")
    refused("must be a string", nil)
    refused("did you mean 'pitch'?", "kit:sounds/hit.wav", { pich = 2 })
    refused("not NaN", "kit:sounds/hit.wav", { volume = 0 / 0 })
    t:fails(function()
      corbel.audio.music("absent.ogg")
    end, "absent.ogg")
    t:equal(corbel.audio.current_music(), "kit:sounds/roar.wav")
  end,

  ["a misspelt kit sound is named"] = function(t)
    t:fails(function()
      t:start(nil, { sounds = { jmup = false } })
    end, "did you mean 'jump'?")
  end,
}
