-- One sprite in several palettes.
local caption = require "caption"
local dusk = require "dusk"

local draw = corbel.draw

local PALETTES = {
  {},
  { ["#d5363f"] = "#48b850", ["#842c4e"] = "#206848", ["#ee8272"] = "#b0e878" },
  { ["#d5363f"] = "#58a8f8", ["#842c4e"] = "#3058b8", ["#ee8272"] = "#c0ecff" },
  { ["#d5363f"] = "#f8f4ec", ["#842c4e"] = "#938db2", ["#ee8272"] = "#ffffff" },
  { from = "art/hero_colors.png", to = "art/hero_gold.png" },
}

---@type corbel.Room
local room = {
  position = { x = 4320, y = 0 },
  tiles = [[
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..P...........................
    ##############################
    ##############################
  ]],
}

function room:draw()
  dusk()
  draw.layer("back")
  for index, palette in ipairs(PALETTES) do
    local options = { clip = "idle", time = corbel.tick() / 60, scale = 3, palette = palette }
    draw.sprite("kit:hero.json", 8 + index * 80, 240, options)
  end
  caption("10. Palettes", "One sheet. The last statue's colours come from a pair of images.")
end

function room:enter()
  self.player:set_look { palette = PALETTES[2] }
end

function room:exit()
  self.player:set_look { palette = false }
end

return room
