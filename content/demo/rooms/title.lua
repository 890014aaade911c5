-- The title is a room like any other: the player can run about behind its menu.
local menu = require "ui.menu"
local style = require "ui.style"

---@type corbel.Room
local room = {
  map = "maps/title.tmx",
  hud = false,
  weather = "leaves",
  vars = { cursor = 1, leaving = false },
}

---@param game corbel.Game
local function begin(game)
  game.room.vars.leaving = true
  game.room.player.hp = game.room.player.max_hp
  corbel.save.reset()
  game.room:go("meadow", { fade = 0.5 })
end

---@param game corbel.Game
local function continue(game)
  game:respawn()
end

local QUIT = {
  label = "Quit",
  choose = function()
    corbel.quit()
  end,
}

---@param game corbel.Game
---@return demo.MenuItem[]
local function choices(game)
  if game:checkpoint() then
    local erase = { label = "Erase and start again", choose = begin }
    return { { label = "Continue", choose = continue }, erase, QUIT }
  end
  return { { label = "New game", choose = begin }, QUIT }
end

-- Running off to the right takes the first choice, which never erases a save.
room.triggers = {
  onward = {
    enter = function(self)
      if not self.vars.leaving then
        choices(self.game)[1].choose(self.game)
      end
    end,
  },
}

function room:update()
  if not self.vars.leaving then
    menu.update(choices(self.game), self.vars, self.game)
  end
end

function room:draw()
  local draw = corbel.draw
  draw.layer("hud")
  draw.sprite("art/sprites.json", 240, 74, { clip = "logo" })
  style.caption("a Corbel demo", 296, 57)
  if not self.vars.leaving then
    menu.draw(choices(self.game), self.vars, { x = 218, y = 160, w = 60 })
  end
  draw.rect(0, 253, 480, 17, style.INK)
  style.caption("The bell is silent, and the day cannot end.", 240, 255)
end

return room
