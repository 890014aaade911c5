-- Seeded worlds for the camera's promises: four rooms out of line with each other, with areas,
-- triggers and cameras, and a player who runs and falls through scenes, fights and deaths.
local director = require "kit.director"
local problems = require "runtime.problems"
local room_scripts = require "runtime.room_scripts"

local worlds = {}

local TILE = 16
local BLENDS = { "default", "default", "slow", "boss_exit", { style = "linear", duration = 1.5 } }
local random = math.random

local function pick(list)
  return list[random(#list)]
end

---Cuts the room into areas, side by side or stacked, some with a trigger across the border.
local function add_areas(def, w, h)
  local stacked, start = random(2) == 1, 0
  local length = stacked and h or w
  while start < length do
    local size = math.min(random(stacked and 17 or 30, 40) * TILE, length - start)
    local name = "area" .. start
    local area = stacked and { x = 0, y = start, w = w, h = size }
      or { x = start, y = 0, w = size, h = h }
    area.blend, def.areas[name] = pick(BLENDS), area
    if start > 0 and random(2) == 1 then
      local trigger = stacked and { x = 0, y = start - 8, w = w, h = 16 }
        or { x = start - 24, y = 0, w = 48, h = h }
      trigger.area, def.triggers[name] = name, trigger
    end
    start = start + size
  end
end

---@param box corbel.Rect in tiles
---@param floor integer the row of its floor, in the world
---@param holes boolean
local function define(id, box, floor, holes, start)
  local rows = {}
  for row = 0, box.h - 1 do
    local cells = {}
    for column = 0, box.w - 1 do
      local x, y = box.x + column, box.y + row
      local open = holes and math.abs(x) % 24 > 15 and math.abs(x) < 30
      cells[column + 1] = y == floor and not open and "#"
        or x == start and y == floor - 1 and "P"
        or "."
    end
    rows[row + 1] = table.concat(cells)
  end
  local w, h = box.w * TILE, box.h * TILE
  local def = {
    tiles = table.concat(rows, "\n"),
    position = { x = box.x * TILE, y = box.y * TILE },
    areas = {},
    triggers = {},
    cameras = {},
    cutscenes = {},
  }
  if random(4) > 1 then
    add_areas(def, w, h)
  end
  if random(2) == 1 then
    local middle = random(w)
    def.cameras.near = {
      zoom = pick { 0.7, 1, 1.3, 2 },
      blend = pick(BLENDS),
      when = function(self)
        return math.abs(self.player.x - middle) < 120
      end,
    }
  end
  function def.cutscenes.talk(self, scene, walk, zoom)
    scene:zoom(zoom, 0.4)
    scene:walk(self.player, self.player.x + walk, 200)
  end
  room_scripts.define(id, def, problems.CALLER)
  return { x = box.x * TILE, y = box.y * TILE, w = w, h = h }
end

---Two rooms meet at x = 0 on a floor with holes, and two more lie under those.
---@return table<string, corbel.Rect> boxes in pixels, by room
function worlds.start(t, seed, edition)
  math.randomseed(seed)
  local boxes, depth, cellar_depth = {}, random(1, 12), random(20, 60)
  for id, side in pairs { hall = -1, annex = 1 } do
    local w, h = random(30, 80), depth + random(16, 30)
    local upper = { x = math.min(side * w, 0), y = depth - h, w = w, h = h }
    boxes[id] = define(id, upper, 0, true, -random(2, 12))
    w = random(32, 80)
    local lower = { x = math.min(side * w, 0), y = depth, w = w, h = cellar_depth + random(0, 6) }
    boxes["under_" .. id] = define("under_" .. id, lower, depth + cellar_depth - 1, false)
  end
  t:start("hall", { corbel = edition })
  return boxes
end

local EVENTS = {
  function(t)
    t.room:play("talk", random(-1, 1) * random(150), pick { 1, 1, 1.5 })
  end,
  function(t)
    director.boss(t.room:spawn("rival", { x = t.player.x + random(-200, 200), y = t.player.y }))
  end,
  function(t)
    director.combat(t.room:spawn("rival", { x = t.player.x + 90, y = t.player.y }))
  end,
  function()
    director.boss(false)
    director.combat(false)
  end,
  function(t)
    t.player:hurt { damage = random(2) == 1 and 999 or 0 }
  end,
  function()
    director.shake("explosion", { amplitude = 12 })
  end,
}

---Plays at random, and calls `judge` after each tick.
function worlds.play(t, ticks, judge)
  local way, held = pick { "left", "right" }, ""
  for tick = 1, ticks do
    if tick % 12 == 1 then
      way = random(8) == 1 and pick { "left", "right" } or way
      held = pick { way, way, way, way .. " jump", way .. " dash", "" }
    end
    if random(90) == 1 then
      pick(EVENTS)(t)
    end
    t:hold(held)
    judge(tick)
  end
end

return worlds
