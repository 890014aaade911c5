-- Menus that meet a death, a door, a scene or another pause.
local menu = require "kit.menu"
local support = require "support"

local tap, click = support.tap, support.click

local tests = {}

local function kill(t)
  t.player:hurt { damage = 999 }
end

for what, interrupt in pairs {
  ["the player's death"] = { before = kill },
  ["a respawn"] = {
    after = function(t)
      t.game:respawn()
    end,
  },
  ["another door"] = {
    after = function(t)
      t.room:go("far")
    end,
  },
  ["the game's own pause"] = {
    before = function(t)
      t.game:pause(true)
    end,
  },
} do
  tests["the way to the title is not stopped by " .. what] = function(t)
    t:start("west")
    t:wait(5)
    local _ = interrupt.before and interrupt.before(t)
    t:wait(5)
    tap(t, "pause")
    click(t, "Title screen")
    _ = interrupt.after and interrupt.after(t)
    t:wait(200)
    t:equal({ t.room.id, menu.current(), t.game:paused() }, { "title", "title", false })
  end
end

tests["skipping a scene stops at a menu that it opens"] = function(t)
  t:start("west")
  t.room:play("shop")
  t:wait(5)
  t:hold("skip")
  t:wait(60)
  t:equal({ t.room.id, menu.current() }, { "west", "own" })
  tap(t, "kit_menu_back")
  t:wait(60)
  t:equal(t.room.id, "far")
end

tests["the press that chooses a row reaches no other action on that control"] = function(t)
  t:start("west")
  t:wait(5)
  tap(t, "pause")
  t:hold("kit_menu_confirm grab")
  t:equal({ menu.current() or false, t.game.vars.grabbed }, { false, false })
end

tests["a pause on the tick that crosses an edge holds"] = function(t)
  t:start("west")
  local width = corbel.map.size()
  t:hold("right", 8)
  t.player.x = width - 1
  t:hold("right pause")
  t:wait(2)
  t:equal({ t.room.id, menu.current(), t.game:paused() }, { "east", "pause", true })
end

for _, input in ipairs { "wheel=1", "up" } do
  tests["rows that cannot be chosen scroll into view with " .. input] = function(t)
    t:start("west")
    menu.open("trophies")
    t:wait()
    t:ok(support.placed().first > 1)
    for _ = 1, 40 do
      tap(t, input)
    end
    t:equal(support.placed().first, 1)
  end
end

return tests
