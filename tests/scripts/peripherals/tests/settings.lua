local function refused_actions(actions, text)
  return function(t)
    t:fails(function()
      t:start(nil, { actions = actions })
    end, text)
  end
end

return {
  ["update changes a setting and draw sees it"] = function(t)
    local seen
    t:start {
      draw = function()
        local get = corbel.settings.get
        seen = { get("volume"), get("shake"), get("fullscreen"), corbel.input.controls("jump") }
      end,
    }
    corbel.settings.set("volume", 0.5)
    corbel.settings.adjust("volume", -0.2)
    corbel.settings.adjust("shake", 0.1)
    corbel.settings.adjust("fullscreen", -0.1)
    t:wait()
    t:pixel(0, 0)
    t:equal(seen, { 0.3, 1, true, { "key:Space", "key:Z", "pad:a" } })
  end,

  ["a tick cannot read what the player has chosen"] = function(t)
    t:start()
    for read, argument in pairs { get = "volume", controls = "jump", rebinding = false } do
      t:fails(function()
        (corbel.settings[read] or corbel.input[read])(argument)
      end, "only in draw")
    end
  end,

  ["a misspelt setting is named"] = function(t)
    t:start()
    t:fails(function()
      corbel.settings.set("volmue", 1) ---@diagnostic disable-line: param-type-mismatch
    end, "did you mean 'volume'?")
  end,

  ["a game's own action can be held"] = function(t)
    t:start(nil, { actions = { whistle = "key:Q" } })
    t:hold("whistle")
    t:ok(corbel.input.pressed("whistle"))
  end,

  ["a misspelt control is named"] = refused_actions({ jump = { "key:Spcae" } }, "'key:Space'?"),
  ["an action's name is one word"] = refused_actions({ ["a b"] = {} }, "cannot name an action"),
  ["actions go by name"] = refused_actions({ "whistle" }, "list actions by name"),
}
