local stage = require "stage"

local draw = corbel.draw
local RED, BLACK, WHITE = "#ff0000", "#000000", "#ffffff"

return {
  ["shapes, sprites and text land where they are put"] = function(t)
    stage(t, {
      draw = function()
        draw.rect(10, 10, 5, 5, "#f00", "outline")
        draw.rect({ x = 20, y = 10, w = 5, h = 5 }, { 1, 0, 0, 0.5 })
        draw.circle(40, 12, 3)
        draw.line(50, 10, 60, 10, "#f00")
        draw.polygon({ { x = 70, y = 10 }, { x = 80, y = 10 }, { x = 70, y = 20 } }, "#f00")
        draw.sprite("art/blocks.json", 90, 10, { clip = "swing", time = 0.15, anchor = "top_left" })
        draw.text("||", 100, 10, { shown = 1 })
      end,
    })
    t:wait(1)
    t:equal({ t:pixel(14, 12), t:pixel(12, 12), t:pixel(22, 12) }, { RED, BLACK, "#800000" })
    t:equal({ t:pixel(40, 12), t:pixel(60, 10), t:pixel(72, 12) }, { WHITE, RED, RED })
    t:equal({ t:pixel(90, 10), t:pixel(93, 10) }, { "#ffff00", WHITE })
    t:equal({ t:pixel(100, 15), t:pixel(102, 15) }, { WHITE, BLACK })
    t:equal({ draw.measure("12 34", { wrap = 40, scale = 2 }) }, { 24, 48 })
  end,

  ["the room zooms and the HUD does not"] = function(t)
    stage(t, {
      cameras = { near = { x = 200, y = 135, zoom = 2, blend = "instant" } },
      draw = function()
        local view = draw.view()
        draw.rect(view.x + 10, 135, 2, 2, "#f00")
        draw.layer("hud")
        draw.rect(draw.size() - 2, 0, 1, 1)
      end,
    })
    t:wait(2)
    t:equal({ t:pixel(20, 136), t:pixel(23, 136), t:pixel(24, 136) }, { RED, RED, BLACK })
    t:equal({ t:pixel(478, 0), t:pixel(479, 0) }, { WHITE, BLACK })
  end,

  ["layers go behind the map, and a clip ends with its function"] = function(t)
    stage(t, {
      tiles = "P..\n###",
      draw = function()
        draw.layer("back")
        draw.clip { x = 0, y = 0, w = 30, h = 32 }
        draw.rect(0, 0, 48, 32, "#f00")
      end,
    }, {
      draw = function()
        draw.rect(40, 24, 1, 1)
      end,
    })
    t:wait(1)
    local view = t:camera().view
    local function at(x, y)
      return t:pixel(x - view.x, y - view.y)
    end
    t:equal({ at(29, 2), at(30, 2), at(40, 24) }, { RED, BLACK, WHITE })
    t:ok(at(24, 24) ~= RED, "the ground covers it")
  end,

  ["drawing outside draw is an error"] = function(t)
    stage(t)
    t:fails(function()
      draw.rect(0, 0, 1, 1)
    end, "only inside a draw function")
  end,

  ["wild arguments give an error or a picture"] = function(t)
    local wild =
      { 0 / 0, math.huge, -1e300, 1.6e7, -3, 0, 1e-300, "x", "art/blocks.png", {}, { {} }, print }
    local options = "wrap scale shown color frame time angle alpha anchor x w"
    local function pick()
      local value = wild[math.random(#wild + 4)] or math.random(20)
      return math.random(5) > 1 and value
        or { [options:match("%a+", math.random(#options))] = value }
    end
    stage(t, {
      draw = function()
        for name, call in pairs(draw) do
          for _ = 1, 300 do
            local passed, message = pcall(call, pick(), pick(), pick(), pick())
            assert(passed or type(message) == "string", name)
          end
        end
        draw.layer("hud", 1000000)
        draw.clip()
        draw.rect(0, 0, 1, 1, "#f00")
      end,
    })
    t:wait(1)
    t:equal(t:pixel(0, 0), RED)
  end,
}
