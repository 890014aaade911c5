-- One floor, with the player in the middle of the kit's enemies, or with bullets flying at targets.
-- Every enemy is within sight of the player. Bullets get a room as wide as they are many.
local setup = require "setup"

local COLUMNS, ROWS = math.max(20, setup.bullets // 10), 40
local WIDTH, FLOOR = (COLUMNS - 4) * 16, (ROWS - 1) * 16

local function tiles()
  local gap = ("."):rep(COLUMNS // 2 - 1)
  local open = "#" .. gap .. gap .. "#\n"
  return open:rep(ROWS - 2) .. "#" .. gap .. "P" .. gap:sub(2) .. "#\n" .. ("#"):rep(COLUMNS)
end

local room = { tiles = tiles(), vars = { hits = 0 } }

function room:enter()
  for i = 1, setup.enemies do
    local x, facing = 32 + i * WIDTH // setup.enemies, i // 2 % 2 == 0 and 1 or -1
    self:spawn(i % 2 == 0 and "archer" or "charger", { x = x, y = FLOOR, facing = facing })
  end
  for i = 1, setup.bullets do
    local x, y = 32 + i * 7919 % WIDTH, 32 + i * 37 % (FLOOR - 96)
    self:spawn(
      "bullet",
      { x = x, y = y, from_x = x, from_y = y, speed = i % 2 == 0 and 300 or -300 }
    )
    if i % 20 == 0 then
      self:spawn("target", { x = 32 + i * 104729 // 20 % WIDTH, y = y })
    end
  end
end

function room:update()
  if corbel.tick() == setup.ticks + 1 then
    local hurt = self.player.max_hp - self.player.hp
    print(("checksum %d hits, %d damage"):format(self.vars.hits, hurt))
  end
end

return room
