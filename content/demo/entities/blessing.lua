-- What a feather becomes once it is taken. It lifts the player, circles him, enters him in a burst
-- of light, and shows its card. gift.lua is the scene that takes it through those states.
local card = require "ui.card"

local RAYS, RISE, RISE_TIME, CIRCLING_TIME = 10, 34, 1.4, 2
local FADE_TIME, RAY_STEPS = 0.4, 8

---@param self corbel.Entity
---@return number share from 0 to 1 of the circling that is done
local function wound_up(self)
  return self.state == "circling" and math.min(self:state_time() / CIRCLING_TIME, 1) or 1
end

---The feather spirals in toward the player's chest.
---@param self corbel.Entity
---@return number x from the entity
---@return number y
local function feather_place(self)
  local share = wound_up(self)
  local angle, far = 17 * share * share - math.pi / 2, 42 * math.sin(math.pi * share ^ 0.7)
  return far * math.cos(angle), far * math.sin(angle) * 0.7
end

---@type corbel.Kind
local blessing = {
  w = 1,
  h = 1,
  gravity = 0,
  body = { type = "ghost" },
  look = { order = 3 },
  circling_time = CIRCLING_TIME,
  initial = "circling",
  states = { circling = {}, shining = {}, explaining = {}, fading = {} },
}

---@param self corbel.Entity
function blessing.init(self)
  local player = self.room.player --[[@as corbel.Entity]]
  self.from_x, self.from_y, self.age = player.x - self.x, player.y - self.y, 0
  self.base_y = self.y
  player:attach(self, { x = self.from_x, y = self.from_y, mirror = false })
end

---@param self corbel.Entity
function blessing.let_go(self)
  local player = self.room.player --[[@as corbel.Entity]]
  player:detach()
  player.vx, player.vy = 0, 0
  self:set_state("fading")
  self:after(FADE_TIME, "remove")
end

---@param self corbel.Entity
---@param dt number
function blessing.update(self, dt)
  if self.state == "fading" then
    return
  end
  self.age = self.age + dt
  local share = math.min(self.age / RISE_TIME, 1)
  share = share * share * (3 - 2 * share)
  self.y = math.floor(self.base_y - RISE * share + 1.5 * math.sin(self.age * 2.5) + 0.5)
  local x, y = self.from_x * (1 - share), self.from_y + (14 - self.from_y) * share
  self.room.player:attach(self, { x = x // 1, y = y // 1, mirror = false })
  self:set_light { radius = 90 + 70 * wound_up(self), color = self.color, shadows = false }

  local spark = { life = 0.5, size = { 1, 2 }, color = self.color }
  if self.state == "circling" then
    spark.x, spark.y = feather_place(self)
    spark.count, spark.w, spark.h = 3, 6, 6
    self:particles(spark)
    local angle = self.age * 144
    spark.x, spark.y = 90 * math.cos(angle), 90 * math.sin(angle)
    spark.count, spark.direction, spark.speed = 1, angle + math.pi, 170
  else
    spark.w, spark.h, spark.gravity, spark.life = 150, 90, -40, 1
  end
  self:particles(spark)
end

---@param self corbel.Entity
function blessing.burst(self)
  self:set_state("shining")
  self.room.player:flash(0.25)
  for _, reach in ipairs { 70, 180 } do
    self.room:spawn("ring", { x = self.x, y = self.y, reach = reach, color = self.color })
  end
  local burst = { count = 90, speed = { 40, 240 }, drag = 2.5, life = { 0.6, 1.6 } }
  burst.size, burst.color = { 1, 3 }, self.color
  burst.order = 4 -- behind him
  self:particles(burst)
  burst.sprite, burst.clip = "art/interface.json", "small_" .. self.ability
  burst.count, burst.size, burst.color, burst.end_color = 14, 1, "#ffffff", "#ffffff00"
  burst.spin, burst.gravity, burst.life = { -4, 4 }, 50, { 1.5, 2.5 }
  self:particles(burst)
end

---@param self corbel.Entity
---@param strength number
local function draw_rays(self, strength)
  local red, green, blue = table.unpack(self.color)
  for ray = 1, RAYS do
    local angle = ray * 2 * math.pi / RAYS + self.age * 0.35
    local length = strength * (ray % 2 == 0 and 120 or 80)
    for step = 1, RAY_STEPS do
      local points = { { x = self.x, y = self.y } }
      for _, edge in ipairs { angle - 0.11, angle + 0.11 } do
        local far = length * step / RAY_STEPS
        table.insert(
          points,
          { x = self.x + far * math.cos(edge), y = self.y + far * math.sin(edge) }
        )
      end
      corbel.draw.polygon(points, { red, green, blue, 0.07 })
    end
  end
  for radius = 14, 26, 6 do
    corbel.draw.circle(self.x, self.y, radius * strength, { red, green, blue, 0.22 })
  end
end

---@param self corbel.Entity
function blessing.draw(self)
  local left = self.state == "fading" and math.max(0, 1 - self:state_time() / FADE_TIME) or 1
  -- The room falls dark around him.
  corbel.draw.rect(corbel.draw.view(), { 0.04, 0.03, 0.1, 0.62 * math.min(self.age / 1.2, left) })
  draw_rays(self, self.state == "circling" and 0.5 * wound_up(self) ^ 2 or left)
  if self.state == "circling" then
    local x, y = feather_place(self)
    local look = { clip = self.ability, scale = 1 - 0.6 * wound_up(self) ^ 4 }
    look.angle = 17 * wound_up(self) ^ 2
    corbel.draw.layer("entities", 11)
    corbel.draw.sprite("art/interface.json", self.x + x, self.y + y, look)
  elseif self.state == "explaining" then
    card.draw(self.ability, self:state_time())
  end
end

return blessing
