local input = corbel.input

return {
  ["a test gives values, the pointer and the wheel"] = function(t)
    t:start()
    t:equal({ input.pointer() }, { 0, 0 })
    t:hold("right=0.5 down~0.125 jump up=0 pointer=120,80 wheel=-2")
    t:equal({ input.value("right"), input.value("down"), input.value("jump") }, { 0.5, 0.125, 1 })
    t:equal({ input.held("right"), input.held("down"), input.held("up") }, { true, false, false })
    t:equal({ input.wheel(), input.pointer() }, { -2, 120, 80 })
    t:wait()
    t:equal({ input.value("right"), input.wheel(), input.pointer() }, { 0, 0, 120, 80 })
  end,

  ["a game may call its actions wheel and pointer"] = function(t)
    t:start(nil, { actions = { wheel = "key:Q", pointer = "key:R" } })
    t:hold("wheel=0.5 wheel=1 pointer=0.25 pointer=1,2")
    t:equal({ input.value("wheel"), input.value("pointer") }, { 0.5, 0.25 })
    t:equal({ input.wheel(), input.pointer() }, { 1, 1, 2 })
  end,

  ["bad words are named"] = function(t)
    t:start()
    for words, text in pairs {
      ["right=2"] = "from 0 to 1",
      ["right=nan"] = "from 0 to 1",
      ["right=0,5"] = "from 0 to 1",
      ["rihgt=0.5"] = "did you mean 'right'?",
      ["pointer=1"] = "pointer=120,80",
      ["pointer=1.5,2"] = "whole pixels",
      ["wheel=up"] = "whole notches",
    } do
      t:fails(function()
        t:hold(words)
      end, text)
    end
  end,

  ["labels and pictures are for draw alone"] = function(t)
    local seen
    t:start {
      draw = function()
        corbel.draw.layer("hud")
        seen = { input.label("pad:a"), input.label("jump"), input.device() }
        seen.w = corbel.draw.button("pad:dpleft", 100, 100)
      end,
    }
    t:wait()
    t:equal({ t:pixel(101, 106), t:pixel(111, 106) }, { "#f4f4f8", "#5a6078" })
    t:equal(seen, { "A", "Space", "keyboard", "xbox", w = 13 })
    for _, call in ipairs { input.label, input.device, corbel.draw.button } do
      t:fails(function()
        call("jump")
      end, "only in draw")
    end
  end,
}
