local HUM = "kit:sounds/gust.wav"

local tests = {}

tests["a loop ends with its entity, its room or a stop, and the game's outlasts a room"] = function(
  t
)
  t:start("hall", { corbel = "0.2" })
  local crate = t.room:spawn("dummy", { x = 40, y = 16 })
  local loops = {
    corbel.audio.play(HUM, { loop = true }),
    corbel.audio.play(HUM, { loop = true, at = crate }),
    corbel.audio.play(HUM, { loop = true, at = { x = 1e6, y = 0 } }),
    corbel.audio.play(HUM, { loop = true, owner = t.game }),
  }
  local function playing()
    t:wait(3)
    return { loops[1]:playing(), loops[2]:playing(), loops[3]:playing(), loops[4]:playing() }
  end
  t:equal(playing(), { true, true, true, true })
  loops[1]:stop { fade = 5 }
  crate:remove()
  t:equal(playing(), { false, false, true, true })
  t.room:go("plain", { fade = 0 })
  t:equal(playing(), { false, false, false, true })
end

tests["mistakes with sounds and layers are named"] = function(t)
  t:start("hall", { corbel = "0.2" })
  local sound = corbel.audio.play(HUM)
  corbel.audio.music(HUM, { layers = { drums = HUM } })
  corbel.audio.music(HUM, { volume = 0.5 })
  corbel.audio.layer("drums", 1)
  t:fails(function()
    sound.volume = 0.5
  end, "change it with sound:set")
  for message, call in pairs {
    ["only a loop"] = { sound.playing, sound },
    ["with a colon"] = { sound.stop },
    ["pitch must be from"] = { sound.set, sound, { pitch = 0 } },
    ["if it is not an entity"] = { corbel.audio.play, HUM, { at = {} } },
    ["did you mean 'drums'"] = { corbel.audio.layer, "drum", 1 },
    ["less than the music's length"] = { corbel.audio.music, HUM, { loop_from = 60 } },
  } do
    t:fails(function()
      call[1](table.unpack(call, 2))
    end, message)
  end
end

tests["in edition 0.1 a plain sound returns nothing"] = function(t)
  t:start("hall")
  t:equal(select("#", corbel.audio.play(HUM, { volume = 2 })), 0)
end

return tests
