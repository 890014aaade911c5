local settings = corbel.settings

local OWN = {
  difficulty = { choices = { "easy", "normal", "hard" }, default = "normal", affects_play = true },
  speed = { default = 1, min = 0.5, max = 2, affects_play = true },
  hints = { default = true },
}

local function refused(setting, text)
  return function(t)
    t:fails(function()
      t:start(nil, { corbel = "0.2", settings = setting })
    end, text)
  end
end

return {
  ["one that affects play changes at once, and keeps to its choices or range"] = function(t)
    t:start(nil, { corbel = "0.2", settings = OWN })
    t:equal(settings.get("difficulty"), "normal")
    settings.adjust("difficulty", 1)
    t:equal(settings.get("difficulty"), "hard")
    settings.adjust("difficulty", 0.1)
    t:equal(settings.get("difficulty"), "easy")
    for _, expected in ipairs { 0.9, 0.8, 0.7, 0.6, 0.5, 0.5 } do
      settings.adjust("speed", -0.1)
      t:equal(settings.get("speed"), expected)
    end
    t:equal(settings.describe("speed").step, 0.15)
    for name, text in pairs { difficulty = "one of easy,", speed = "0.5 to 2", hints = "true" } do
      t:fails(function()
        settings.set(name, 3)
      end, text)
    end
  end,

  ["any other is for draw alone"] = function(t)
    local seen
    local function draw()
      seen = settings.get("hints")
    end
    t:start({ draw = draw }, { corbel = "0.2", settings = OWN })
    t:fails(draw, "only in draw")
    settings.adjust("hints", 1)
    t:wait()
    t:pixel(0, 0)
    t:equal(seen, false)
  end,

  ["the engine's names are taken"] = refused({ volume = { default = 1 } }, "already"),
  ["a default is in range"] = refused({ lives = { default = 3 } }, "from 0 to 1, not 3"),
  ["a text needs choices"] = refused({ name = { default = "Jo" } }, "needs `choices`"),
  ["a misspelt key is named"] = refused({ hints = { defualt = true } }, "'default'?"),
}
