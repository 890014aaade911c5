-- Every ready screen, a page of the game's own, and a choice. tests/app/test_menus.c plays it too.
local menu = require "kit.menu"

menu.page("own", function(_, game, argument)
  local vars = game.vars
  return {
    title = "Own " .. tostring(argument),
    { label = "Closed", disabled = true },
    {
      label = "Count",
      value = vars.count,
      adjust = function(_, direction)
        vars.count = vars.count + direction
      end,
    },
    {
      label = "Level",
      value = vars.level,
      adjust = function(_, direction)
        vars.level = vars.level + direction / 10
      end,
      set = function(_, share)
        vars.level = share
      end,
    },
    { setting = "speed" },
    { setting = "volume" },
    { label = "Leave", choose = menu.back },
  }
end)

menu.page("trophies", function()
  local page = {}
  for index = 1, 40 do
    page[index] = { label = "Trophy " .. index, disabled = true }
  end
  table.insert(page, { label = "Back", choose = menu.back })
  return page
end)

-- Random play must not end the run.
for _, name in ipairs { "title", "pause" } do
  menu.page(name, function(page)
    page[#page] = { label = "Own", page = "own", argument = name }
  end)
end

-- The action `tour` takes random play to each of these in turn, wherever it has strayed.
local TOUR = {
  "slots",
  "offer",
  "options",
  "map",
  "slots",
  "controls",
  "offer",
  "delete",
  "own",
  "options",
  "confirm_delete",
  "slots",
  "pause",
  2, -- a number is a slot to switch to
}

local function tour(game)
  game.vars.stop = (game.vars.stop or 0) % #TOUR + 1
  local stop = TOUR[game.vars.stop]
  menu.close()
  if type(stop) == "number" then
    corbel.save.use(stop)
  elseif stop ~= "offer" then
    menu.open(stop, math.random(3))
  elseif game.room.id == "west" then
    game.room:play("offer")
  else
    corbel.save.use(math.random(3))
  end
end

return {
  corbel = "0.2",
  title = "Menus",
  start = "west",
  title_screen = true,
  pause_menu = true,
  map_screen = true,
  minimap = true,
  vars = { count = 0, level = 0, answers = 0, seen = {} },
  actions = { tour = "key:T" },
  saved = { coins = 0 },
  settings = {
    speed = { default = 2, min = 1, max = 5, step = 1, affects_play = true },
    difficulty = { choices = { "easy", "normal", "hard" }, affects_play = true },
    hints = { default = true, affects_play = true },
  },
  save = {
    summary = function(self)
      return { coins = self.saved.coins }
    end,
  },
  update = function(self)
    if corbel.input.pressed("tour") then
      tour(self)
    end
    local seen = self.vars.seen
    seen[menu.current() or self.room.id] = true
    seen["slot" .. corbel.save.slot()] = true
    seen[corbel.settings.get("language")] = true
    self.vars.tilt = (self.vars.tilt or 0) + corbel.input.value("right")
    self.vars.pressed = corbel.input.pressed("jump")
    self.vars.grabbed = corbel.input.pressed("grab")
  end,
}
