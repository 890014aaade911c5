-- Something to practise on. It breaks in two.
local enemies = require "kit.enemies"
local palette = require "kit.palette"

---@param self corbel.Entity
local function break_apart(self)
  self:set_body { dead = true }
  corbel.audio.play("kit:sounds/enemy_death.wav")
  local away = self.vx < 0 and -1 or 1
  local piece =
    { x = self.x, y = self.y - self.h * 0.7, facing = away, gravity = 600, bounce = 0.4 }
  if self:has_clip("top") and self:has_clip("base") then
    self:play("base")
    piece.sprite, piece.clip, piece.life = self.sprite, "top", 1.5
    piece.direction, piece.speed, piece.spin = -1.1, 190, 10 * away
    self.room:particles(piece)
  end
  self:particles {
    y = -self.h / 2,
    count = 14,
    color = palette.gold,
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
  sprite = "kit:dummy.json",
  knockback_taken = 0.5,
  initial = "idle",
  states = {
    idle = { use = "stand" },
    hurt = { use = "stand", time = 0.3, { "done", "idle" } },
    dead = { use = "stand", enter = break_apart },
  },
}
