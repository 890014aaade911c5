local map = require "kit.map"
local menu = require "kit.menu"
local support = require "support"

local look, tap = require("kit.menu.style").values, support.tap

-- Draws the world from its corner, with 8 pixels to a tile.
local function start(t)
  t:start("west", {
    minimap = false,
    draw = function()
      corbel.draw.layer("hud")
      corbel.draw.rect(0, 0, 200, 100, "#000")
      map.draw({ x = 0, y = 0, w = 200, h = 100 }, { x = 200, y = 100, scale = 8 })
    end,
  })
  t:wait()
end

local function tile(t, column, row)
  return t:pixel(column * 8 + 4, row * 8 + 4)
end

local function walk_east(t)
  t:hold_until("right", function()
    return t.room.id == "east"
  end)
end

return {
  ["it shows the real terrain, of visited rooms only"] = function(t)
    start(t)
    t:equal(
      { tile(t, 0, 0), tile(t, 1, 1), tile(t, 2, 5) },
      { look.map_ground, look.map_here, look.map_hazard }
    )
    t:equal(t:pixel(28, 16), look.map_ledge)
    t:equal(tile(t, 15, 2), "#000000")
    walk_east(t)
    t:equal(
      { tile(t, 15, 2), tile(t, 14, 2), tile(t, 1, 1) },
      { look.map_ground, look.map_here, look.map_room }
    )
  end,

  ["it follows tile edits, in rooms that are out of play too"] = function(t)
    start(t)
    t:equal({ tile(t, 2, 1), tile(t, 3, 0) }, { look.map_here, look.map_ground })
    corbel.map.set("tiles", 2, 1, "#", { save = true })
    corbel.map.set("tiles", 3, 0, false)
    t:equal({ tile(t, 2, 1), tile(t, 3, 0) }, { look.map_ground, look.map_here })
    t.room:go("far", { fade = 0 })
    t:wait(5)
    t:equal(
      { t.room.id, tile(t, 2, 1), tile(t, 3, 0) },
      { "far", look.map_ground, look.map_ground }
    )
    corbel.save.use(2)
    t:wait()
    t:equal(tile(t, 2, 1), look.map_here)
  end,

  ["a revealed room is an outline"] = function(t)
    start(t)
    map.reveal("east")
    t:equal({ t:pixel(120, 0), tile(t, 15, 2) }, { look.map_room, "#000000" })
  end,

  ["markers and visits belong to the slot"] = function(t)
    start(t)
    map.mark("chest", { room = "east", x = 40, y = 25, color = "#00ff00" })
    walk_east(t)
    t:equal(tile(t, 12, 1), "#00ff00")
    corbel.save.use(2)
    t:wait()
    t:equal(tile(t, 12, 1), "#000000")
    corbel.save.use(1)
    t:wait()
    t:equal(tile(t, 12, 1), "#00ff00")
    map.unmark("chest")
    t:equal(tile(t, 12, 1), look.map_room)
  end,

  ["a bad marker is refused"] = function(t)
    start(t)
    local faults = {
      ["x must be"] = { y = 1 },
      ["unknown room 'eats'"] = { room = "eats", x = 1, y = 1 },
      ["colour"] = { x = 1, y = 1, color = "green" },
      ["unknown clip"] = { x = 1, y = 1, sprite = "kit:props.json", clip = "odd" },
    }
    for message, marker in pairs(faults) do
      t:fails(function()
        map.mark("bad", marker)
      end, message)
    end
  end,

  ["the map screen opens, moves no further than the rooms, and closes"] = function(t)
    t:start("west")
    tap(t, "map")
    t:equal({ menu.current(), t.game:paused() }, { "map", true })
    t:hold("left up", 100)
    local open = require("kit.menu.stack").top()
    t:equal({ open.x, open.y }, { 0, 0 })
    t:hold("pointer=200,100 kit_menu_click")
    t:hold("pointer=190,95 kit_menu_click")
    t:equal({ open.x, open.y }, { 80, 40 })
    tap(t, "map")
    t:ok(not menu.current() and not t.game:paused())
  end,

  ["the minimap shows a room that has no place"] = function(t)
    t:start(
      { tiles = "........P\n#########" },
      { minimap = { x = 10, y = 10, w = 40, h = 40, scale = 2 } }
    )
    t:wait(30)
    t:equal(t:pixel(20, 33), look.map_ground)
  end,
}
