local menu = require "ui.menu"
local style = require "ui.style"

---@type corbel.Room
local room = {
  map = "maps/title.tmx",
  player = false,
  hud = false,
  weather = "leaves",
  vars = { cursor = 1, leaving = false },
}

local HERO = { x = 112, y = 192 }

---@param self corbel.Room
---@return demo.MenuItem[]
local function choices(self)
  local function begin()
    self.vars.leaving = true
    corbel.save.reset()
    self:go("meadow", { fade = 0.5 })
  end
  local function continue()
    self.game:respawn()
  end
  local function quit()
    corbel.quit()
  end
  local items = { { label = "New game", choose = begin }, { label = "Quit", choose = quit } }
  if self.game:checkpoint() then
    items[1].label = "Erase and start again"
    table.insert(items, 1, { label = "Continue", choose = continue })
  end
  return items
end

function room:update()
  if not self.vars.leaving then
    menu.update(choices(self), self.vars, self.game)
  end
end

function room:draw()
  local draw = corbel.draw
  draw.layer("entities")
  draw.sprite("kit:hero.json", HERO.x, HERO.y, { clip = "idle", time = corbel.tick() / 60 })
  draw.layer("hud")
  draw.sprite("art/sprites.json", 240, 78, { clip = "logo" })
  style.caption("a Corbel demo", 292, 65)
  if not self.vars.leaving then
    menu.draw(choices(self), self.vars, { x = 218, y = 176, w = 60 })
  end
  style.caption("The bell is silent, and the day cannot end.", 240, 256, style.DIM)
end

return room
