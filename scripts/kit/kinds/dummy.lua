-- A training dummy, which breaks in two when it is killed.
local enemies = require "kit.enemies"

local SHEET = "kit:dummy.json"

---@param self corbel.Entity
local function break_apart(self)
  self:set_body { dead = true }
  corbel.audio.play("kit:sounds/enemy_death.wav")
  local away = self.vx < 0 and -1 or 1
  if self.sprite == SHEET then
    self:play("base")
    self.room:particles {
      x = self.x,
      y = self.y - self.h * 0.65,
      sprite = { sheet = SHEET, pivot = { x = 10, y = 12 } },
      clip = "top",
      facing = away,
      direction = -1.2,
      speed = 200,
      spin = 9 * away,
      gravity = 600,
      life = 0.75,
      end_color = "#ffffff60",
    }
  end
  self:particles {
    y = -self.h / 2,
    count = 14,
    color = "#ffcc4a",
    size = { 1, 2 },
    direction = { -2.7, -0.45 },
    speed = { 50, 160 },
    gravity = 400,
  }
end

return enemies.kind {
  w = 14,
  h = 26,
  hp = 50,
  sprite = SHEET,
  knockback_taken = 0.5,
  initial = "idle",
  states = {
    idle = { use = "stand" },
    hurt = { use = "stand", time = 0.3, { "done", "idle" } },
    dead = { use = "stand", enter = break_apart },
  },
}
