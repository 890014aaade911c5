local menu = require "kit.menu"
local support = require "support"

local tap, click, get = support.tap, support.click, corbel.settings.get

local function enter_slot(t, number)
  t:wait()
  click(t, "Play")
  click(t, "Slot " .. number)
  t:wait(60)
end

local function to_title(t)
  tap(t, "pause")
  click(t, "Title screen")
  t:wait(60)
  t:equal({ t.room.id, menu.current(), t.game:paused() }, { "title", "title", false })
end

local tests = {
  ["the title makes no save, and cannot be backed out of"] = function(t)
    t:wait()
    tap(t, "pause kit_menu_back map")
    t:equal({ t.room.id, menu.current(), #corbel.save.slots() }, { "title", "title", 0 })
  end,

  ["each slot keeps its own game, and shows its summary"] = function(t)
    enter_slot(t, 2)
    t:equal({ t.room.id, corbel.save.slot(), menu.current() }, { "west", 2 })
    t.game.saved.coins = 7
    to_title(t)
    tap(t, "jump")
    local placed = support.placed()
    t:equal({ placed.cursor, placed.rows[1].detail }, { 2, "New game" })
    t:equal(placed.rows[2].detail, "West · Coins 7")
    tap(t, "pause")
    enter_slot(t, 1)
    t:equal(t.game.saved.coins, 0)
    to_title(t)
    enter_slot(t, 2)
    t:equal(t.game.saved.coins, 7)
  end,

  ["deleting asks first, and the slot stays empty"] = function(t)
    enter_slot(t, 2)
    to_title(t)
    click(t, "Play")
    click(t, "Delete a save")
    tap(t, "jump jump")
    t:equal({ menu.current(), #corbel.save.slots() }, { "delete", 1 })
    tap(t, "jump down jump")
    t:equal({ menu.current(), #corbel.save.slots() }, { "slots", 0 })
    click(t, "Slot 3")
    t:wait(60)
    t:equal({ #corbel.save.slots(), corbel.save.slots()[1].slot }, { 1, 3 })
  end,

  ["pausing stops the world, and the game sees none of the menu's presses"] = function(t)
    t:start("west")
    t:wait(10)
    local x = t.player.x
    tap(t, "pause left")
    t:hold("jump")
    t:equal({ t.game:paused(), t.game.vars.pressed, t.player.x }, { false, false, x })
    t:hold("jump", 10)
    t:ok(t.player.grounded)
  end,

  ["a direction that was held before the pause does not move the cursor"] = function(t)
    t:start("west")
    t:hold("down", 5)
    t:hold("down pause", 60)
    t:equal(support.placed().cursor, 1)
  end,

  ["a held direction repeats, and stops at the end"] = function(t)
    t:start("west")
    menu.open("controls")
    t:hold("down", 200)
    t:equal(support.placed().cursor, #support.labels())
    tap(t, "up down down")
    t:equal(support.placed().cursor, 1)
  end,

  ["the options list every setting, and change them"] = function(t)
    t:start("west")
    menu.open("options")
    local labels = " " .. table.concat(support.labels(), " ") .. " "
    t:equal(#support.labels(), #corbel.settings.names() + 2)
    t:ok(labels:find("^ Language Volume .* Difficulty Hints Speed Controls Back $"), labels)
    local list = support.placed().list
    click(t, "Hints")
    click(t, "Difficulty", list.x + list.w - 58)
    t:equal({ get("hints"), get("difficulty") }, { false, "hard" })
    tap(t, "right down down right right")
    t:equal({ get("difficulty"), get("speed") }, { "easy", 4 })
    click(t, "Language")
    t:equal(
      { get("language"), support.placed().rows[#support.labels() - 2].label },
      { "fr", "Vitesse" }
    )
  end,

  ["the menu's own actions win over a rebound one"] = function(t)
    t:start("west")
    tap(t, "pause")
    t:hold("kit_menu_down jump")
    t:equal({ menu.current(), support.placed().cursor }, { "pause", 2 })
  end,

  ["a script that resumes the game closes the menu"] = function(t)
    t:start("west")
    tap(t, "pause")
    t.game:pause(false)
    local x = t.player.x
    t:hold("left", 10)
    t:ok(not menu.current() and t.player.x < x)
  end,

  ["a room can refuse the pause menu"] = function(t)
    t:start { tiles = "P\n#", pause_menu = false }
    tap(t, "pause")
    t:ok(not t.game:paused())
  end,

  ["the style colours the panel"] = function(t)
    t:start("west", { menu_style = { panel = "#102030" } })
    tap(t, "pause")
    t:equal(t:pixel(support.placed().x + 5, support.placed().y + 5), "#102030")
  end,

  ["a fault in a page is named"] = function(t)
    t:start("west")
    t:fails(function()
      menu.open("optoins")
    end, "did you mean 'options'")
    local faults = {
      ["item 1: unknown item key 'lable'"] = { { lable = "A" } },
      ["unknown setting 'volme'"] = { { setting = "volme" } },
      ["unknown page 'nowhere'"] = { { label = "A", page = "nowhere" } },
      ["a gap before item 3"] = { { label = "A" }, nil, { label = "B" } },
      ["must be a table"] = { "A" },
    }
    for message, page in pairs(faults) do
      menu.page("bad", function()
        return page
      end)
      t:fails(function()
        require("kit.menu.pages").build("bad")
      end, message)
    end
  end,
}

for _, size in ipairs { { 160, 144 }, { 320, 180 }, { 480, 270 }, { 1280, 720 } } do
  tests[("the mouse points, drags and scrolls at %d by %d"):format(size[1], size[2])] = function(t)
    t:start("west", { resolution = size })
    menu.open("own")
    t:equal(support.placed().cursor, 2, "the first row that is not disabled")
    t:hold(support.over("Level"))
    t:equal(support.placed().cursor, 3)
    local slider = support.placed().slider
    t:hold(support.over("Level", slider.x + slider.w // 2) .. " kit_menu_click")
    t:equal(t.game.vars.level, 0.5)
    t:hold(support.over("Leave", slider.x + slider.w + 2) .. " kit_menu_click")
    t:wait()
    t:equal({ t.game.vars.level, menu.current() }, { 1, "own" })
    click(t, "Speed", slider.x)
    t:equal(get("speed"), 1)
    for _, name in ipairs { "title", "slots", "options", "map", "controls" } do
      menu.open(name)
      local placed, w, h = support.placed(), require("kit.ui").resolution()
      t:ok(
        placed.x >= 0 and placed.y >= 0 and placed.x + placed.w <= w and placed.y + placed.h <= h,
        name
      )
      t:pixel(0, 0)
    end
    t:hold("wheel=-1", 20)
    click(t, "Back")
    t:equal(menu.current(), "map")
  end
end

return tests
