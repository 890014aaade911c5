-- A gun that follows the player with its barrel, holds its aim for a moment, and shoots.
local enemies = require "kit.enemies"

local SHEET = "kit:turret.json"
local BARREL = { sheet = SHEET, pivot = { x = 16, y = 16 } }
local PIVOT_HEIGHT, BARREL_LENGTH = 8, 11

---@param self corbel.Entity
local function shoot(self)
  local dx, dy = math.cos(self.aim_angle), math.sin(self.aim_angle)
  local x, y = self.x, self.y - PIVOT_HEIGHT
  local facing = dx < 0 and -1 or 1
  -- It starts inside the turret, so that it cannot begin beyond a wall.
  self.room:spawn(self.projectile, { x = x, y = y + 2, facing = facing, angle = self.aim_angle })
  corbel.audio.play("kit:sounds/bolt.wav")
  x, y = x + dx * BARREL_LENGTH, y + dy * BARREL_LENGTH
  self.room:particles { x = x, y = y, count = 6, speed = { 20, 70 }, life = 0.2, color = "#ffcc4a" }
end

return enemies.kind {
  w = 14,
  h = 12,
  gravity = 0,
  sprite = SHEET,
  body = { lock_x = true, lock_y = true },
  look = { mirror = false },
  burst_color = "#938db2",
  knockback_taken = 0,
  near = 176,
  far = 200,
  projectile = "bolt",
  aim_time = 0.9,
  reload_time = 0.8,
  field_types = { aim_time = "nonnegative", reload_time = "nonnegative" },
  setup = function(self)
    self.aim_angle = self.facing < 0 and math.pi or 0
  end,
  initial = "idle",
  states = {
    idle = { { "spotted", "aim" } },
    aim = {
      { "hidden", "idle" },
      { "done", "reload" },
    },
    reload = {
      time = function(self)
        return self.reload_time
      end,
      enter = function(self)
        if self:has_clip("idle") then
          self:play("idle")
        end
        shoot(self)
      end,
      { "done hidden", "idle" },
      { "done", "aim" },
    },
  },
  draw = function(self)
    if self.sprite == SHEET then
      local angle = self.aim_angle
      local kick = self.state == "reload" and math.max(0, 4 - self:state_time() * 16) or 0
      local x, y = self.x - kick * math.cos(angle), self.y - PIVOT_HEIGHT - kick * math.sin(angle)
      corbel.draw.layer("entities", -1)
      corbel.draw.sprite(BARREL, x, y, { clip = "barrel", angle = angle })
    end
  end,
}
