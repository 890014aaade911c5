local stage = require "stage"

local RED, GREEN, BLUE, YELLOW = "#ff0000", "#00ff00", "#0000ff", "#ffff00"
local BLACK, WHITE = "#000000", "#ffffff"

local function spawn(t, kind, fields)
  fields = fields or {}
  fields.x, fields.y = fields.x or 100, fields.y or 100
  return t.room:spawn(kind, fields)
end

return {
  ["a sprite stands on the feet and mirrors with the facing"] = function(t)
    stage(t)
    local block = spawn(t, "block")
    t:wait(1)
    t:equal({ t:pixel(98, 99), t:pixel(101, 96) }, { RED, WHITE })
    t:equal({ t:pixel(97, 99), t:pixel(98, 100) }, { BLACK, BLACK })
    block.facing = -1
    t:equal({ t:pixel(98, 96), t:pixel(101, 96) }, { WHITE, RED })
  end,

  ["without a sprite it is its box, or what it draws"] = function(t)
    stage(t)
    spawn(t, "box")
    local painter = spawn(t, "painter", { x = 200 })
    t:wait(1)
    t:equal(
      { t:pixel(98, 94), t:pixel(101, 99), t:pixel(102, 99) },
      { "#123456", "#123456", BLACK }
    )
    t:equal({ t:pixel(200, 100), t:pixel(200, 99) }, { "#00ffff", BLACK })
    painter:remove()
    t:equal(t:pixel(200, 100), BLACK)
  end,

  ["a state plays its clip, with events, root motion and slices"] = function(t)
    stage(t)
    local block = spawn(t, "block", { facing = -1 })
    t:wait(6)
    t:equal(t:pixel(100, 99), GREEN)
    block:set_state("swing")
    t:wait(5)
    t:equal({ block.heard, block:slice("hit"), t:pixel(block.x, 99) }, { nil, nil, BLUE })
    t:wait(1)
    t:equal({ block.heard, block.x }, { "strike", 88 })
    t:equal(block:slice("hit"), { x = 80, y = 96, w = 6, h = 3 })
    block:set_state("other")
    t:wait(30)
    t:equal({ block:clip() }, { "swing", 2, true })
    t:equal({ block.heard, t:pixel(88, 99) }, { "strike", YELLOW })
  end,

  ["root motion stops at a wall"] = function(t)
    stage(t, { tiles = "P...#\n#####" })
    local block = spawn(t, "block", { x = 58, y = 16, state = "swing" })
    t:wait(12)
    t:equal(block.x, 62)
  end,

  ["play carries on, restart and pose do not, and a pause holds the clip"] = function(t)
    stage(t)
    local block = spawn(t, "block")
    t:wait(6)
    block:play("idle")
    t:equal({ block:clip() }, { "idle", 2, false })
    block:play("idle", true)
    t.game:pause(true)
    t:wait(7)
    t:equal({ block:clip() }, { "idle", 1, false })
    t.game:pause(false)
    block:pose("idle", 0.9)
    t:wait(7)
    t:equal({ block:clip() }, { "idle", 2, false })
    t:equal({ block:has_clip("swing"), block:has_clip("other") }, { true, false })
  end,

  ["tint, alpha, flash, scale and angle change the picture"] = function(t)
    stage(t)
    local block = spawn(t, "block", { look = { speed = 0, tint = "#808080" } })
    t:wait(1)
    t:equal(t:pixel(100, 99), "#800000")
    block:set_look { alpha = 0.5 }
    t:equal(t:pixel(100, 99), "#400000")
    block:set_look { alpha = 1, scale = 2, angle = math.pi / 2, offset = { x = 10 } }
    t:equal({ t:pixel(117, 103), t:pixel(109, 100) }, { "#808080", BLACK })
    block:flash(0.05, "#00f")
    t:wait(2)
    t:equal(t:pixel(111, 100), BLUE)
    t:wait(1)
    t:equal(t:pixel(111, 100), "#800000")
  end,

  ["later spawns cover earlier ones, unless an order or a layer says otherwise"] = function(t)
    stage(t)
    local gone, block = spawn(t, "box"), spawn(t, "block")
    gone:remove()
    local box = spawn(t, "box")
    t:wait(1)
    t:equal(t:pixel(100, 99), "#123456")
    block:set_look { order = 1 }
    t:equal(t:pixel(100, 99), RED)
    box:set_look { layer = "front", order = -5 }
    t:equal(t:pixel(100, 99), "#123456")
    box:set_look { visible = false }
    t:equal(t:pixel(100, 99), RED)
  end,

  ["a layer can sort by y"] = function(t)
    stage(
      t,
      {},
      { sorting_layers = { "map", { name = "entities", sort_by_y = true }, "map_front" } }
    )
    spawn(t, "block")
    local box = spawn(t, "box", { y = 99 })
    t:wait(1)
    t:equal(t:pixel(100, 98), RED)
    box:teleport(100, 101)
    t:equal(t:pixel(100, 98), "#123456")
  end,

  ["an entity can be given another sprite"] = function(t)
    stage(t)
    local box = spawn(t, "box", { look = { tint = "#fff" } })
    box:set_sprite {
      sheet = "art/blocks.png",
      grid = { w = 4 },
      clips = { last = { frames = { 4 } } },
    }
    t:wait(1)
    t:equal({ (box:clip()), t:pixel(100, 99) }, { "last", YELLOW })
    box:set_sprite(nil)
    t:equal(t:pixel(100, 99), WHITE)
  end,

  ["mistakes are named"] = function(t)
    stage(t)
    local block, box = spawn(t, "block"), spawn(t, "box")
    for _, case in ipairs {
      { "did you mean 'swing'?", block.play, block, "swnig" },
      { "did you mean 'hit'?", block.slice, block, "hti" },
      { "has no sprite", box.play, box, "idle" },
      { "did you mean 'alpha'?", box.set_look, box, { alhpa = 1 } },
      { "NaN", box.set_look, box, { angle = 0 / 0 } },
      { "sorting layer 'hud'", box.set_look, box, { layer = "hud" } },
      { '"#rrggbb"', box.set_look, box, { tint = "red" } },
      { "not 255", box.flash, box, 1, { 255, 0, 0 } },
      { "gone.png", box.set_sprite, box, "gone.png" },
      { "with a colon", box.play, "idle" },
    } do
      t:fails(function()
        case[2](table.unpack(case, 3))
      end, case[1])
    end
  end,
}
