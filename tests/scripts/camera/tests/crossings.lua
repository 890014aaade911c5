-- Seeded pairs of joined rooms, of different sizes and out of line with each other.
local problems = require "runtime.problems"
local room_scripts = require "runtime.room_scripts"

local TILE, VIEW_COLUMNS, VIEW_ROWS, SEEDS = 16, 30, 17, 12
-- In pixels a tick, each tick. A landing from the fastest fall stops him by 6.7.
local GREATEST_JOLT = 8
local random = math.random

---@return corbel.Rect in tiles, holding `shared` and as much again as a view on either side
local function grown(shared, sideways)
  local before, after = random(0, 1) * random(0, 20), random(0, 1) * random(0, 20)
  if sideways then
    return { y = shared.y - before, h = shared.h + before + after, w = random(VIEW_COLUMNS, 60) }
  end
  return { x = shared.x - before, w = shared.w + before + after, h = random(VIEW_ROWS + 3, 40) }
end

---Redefines the game's two rooms, with a floor along one row, and starts him in the hall.
---@return table<string, corbel.Rect> boxes in pixels
local function build(t, from, to, floor, start)
  local boxes = {}
  for id, box in pairs { hall = from, annex = to } do
    local rows = {}
    for row = 1, box.h do
      rows[row] = (box.y + row - 1 == floor and "#" or "."):rep(box.w)
    end
    if id == "hall" then
      local column, row = start.x - box.x, start.y - box.y + 1
      rows[row] = ("."):rep(column) .. "P" .. ("."):rep(box.w - column - 1)
    end
    boxes[id] = { x = box.x * TILE, y = box.y * TILE, w = box.w * TILE, h = box.h * TILE }
    local def =
      { tiles = table.concat(rows, "\n"), position = { x = box.x * TILE, y = box.y * TILE } }
    room_scripts.define(id, def, problems.CALLER)
  end
  t:start("hall")
  return boxes
end

local function side_by_side(t, rows, run_up)
  local shared, leftward = { y = 0, h = rows }, random(2) == 1
  local from, to, floor = grown(shared, true), grown(shared, true), random(5, rows - 1)
  from.x, to.x = leftward and 0 or -from.w, leftward and -to.w or 0
  local start = { x = leftward and run_up or -1 - run_up, y = floor - 1 }
  return build(t, from, to, floor, start),
    leftward and "left" or "right",
    leftward and "right" or "left"
end

local function stacked(t, upward)
  local shared = { x = 0, w = random(VIEW_COLUMNS, 40) }
  local from, to = grown(shared, false), grown(shared, false)
  from.y, to.y = upward and 0 or -from.h, upward and -to.h or 0
  local start = { x = random(1, shared.w - 2), y = upward and 12 or from.y + 2 }
  return build(t, from, to, upward and from.h - 1 or to.h - 1, start)
end

local function overlap(a, b)
  local w = math.min(a.x + a.w, b.x + b.w) - math.max(a.x, b.x)
  return math.max(w, 0) * math.max(math.min(a.y + a.h, b.y + b.h) - math.max(a.y, b.y), 0)
end

---Plays { actions, ticks } in turn. He must stay in view, and the view must not jump.
---@return number void pixels outside both rooms, over all frames
local function watch(t, boxes, script)
  local void, last, step, entered = 0, nil, nil, false
  for _, line in ipairs(script) do
    for _ = 1, line[2] do
      t:hold(line[1])
      local camera, origin = t:camera(), boxes[t.room.id]
      local view = camera.view
      t:ok(overlap(view, t.player:box()) > 0, "he is in view")
      view.x, view.y = view.x + origin.x, view.y + origin.y
      void = void + view.w * view.h - overlap(view, boxes.hall) - overlap(view, boxes.annex)
      local now = { x = camera.x + origin.x, y = camera.y + origin.y }
      local moved = last and { x = now.x - last.x, y = now.y - last.y }
      if step then
        t:near(moved.x, step.x, GREATEST_JOLT, "the step across")
        t:near(moved.y, step.y, GREATEST_JOLT, "the step down")
      end
      last, step, entered = now, moved, entered or t.room.id == "annex"
    end
  end
  t:ok(entered, "he crossed")
  return void
end

local cases = {}

cases["a run across shows no void"] = function(t)
  local boxes, forth = side_by_side(t, random(VIEW_ROWS, 24), 10)
  t:equal(watch(t, boxes, { { forth, 130 } }), 0)
end

cases["a jump across shows no void"] = function(t)
  local boxes, forth = side_by_side(t, random(VIEW_ROWS, 24), 10)
  local script = { { forth, random(30, 62) }, { forth .. " jump", 30 }, { forth, 70 } }
  t:equal(watch(t, boxes, script), 0)
end

cases["turning back and forth in the doorway shows no void"] = function(t)
  local boxes, forth, back = side_by_side(t, random(VIEW_ROWS, 24), 10)
  local script = { { forth, 66 } }
  for _ = 1, 3 do
    local ticks = random(5, 25)
    table.move(
      { { "", random(0, 40) }, { back, ticks }, { forth, ticks } },
      1,
      3,
      #script + 1,
      script
    )
  end
  t:equal(watch(t, boxes, script), 0)
end

cases["a fall into the room below shows no void"] = function(t)
  t:equal(watch(t, stacked(t), { { "", 150 } }), 0)
end

cases["a steady rise into the room above shows no void"] = function(t)
  local boxes = stacked(t, true)
  t.player.gravity, t.player.vy = 0, -random(120, 200)
  t:equal(watch(t, boxes, { { "", 135 } }), 0)
end

cases["a dash across keeps him in view"] = function(t)
  local boxes, forth = side_by_side(t, random(VIEW_ROWS, 24), 10)
  watch(t, boxes, { { forth, random(35, 58) }, { forth .. " dash", 12 }, { forth, 60 } })
end

cases["a start on the threshold keeps him in view"] = function(t)
  local boxes, forth = side_by_side(t, random(VIEW_ROWS, 24), 0)
  watch(t, boxes, { { "", 5 }, { forth, 70 } })
end

cases["rooms that share less than a view keep him in view"] = function(t)
  local boxes, forth = side_by_side(t, random(6, VIEW_ROWS - 1), 10)
  watch(t, boxes, { { forth, 130 } })
end

local tests = {}

---Runs to the edge of a deep hall, beside a shallow annex.
---@return number y the view's centre
local function approach(t, annex_row)
  local function define(id, position, tiles)
    room_scripts.define(id, { position = position, tiles = tiles }, problems.CALLER)
  end
  local air, floor = ("."):rep(30) .. "\n", ("#"):rep(30) .. "\n"
  define("hall", { x = 0, y = 0 }, air:rep(15) .. ("."):rep(20) .. "P\n" .. floor:rep(20))
  define("annex", { x = 480, y = 0 }, (annex_row .. "\n"):rep(16) .. floor)
  t:start("hall")
  t:hold_until("right", function()
    return t.player.x > 470
  end)
  t:wait(30)
  return t:camera().y
end

tests["the view lines up with an open doorway, and lets go when he leaves it"] = function(t)
  t:equal(approach(t, ("."):rep(30)), 272 - 135)
  t:hold("left", 30)
  t:wait(30)
  t:equal(t:camera().y, 256 - 32)
end

tests["the view ignores a neighbour behind a wall"] = function(t)
  t:equal(approach(t, ("#"):rep(30)), 256 - 32)
end

tests["a scene that begins while the view is lining up starts where it is"] = function(t)
  approach(t, ("."):rep(30))
  t:hold("left", 28)
  t.room.cutscenes = {
    talk = function(_, scene)
      scene:wait(1)
    end,
  }
  local before = t:camera().y
  t:ok(before > 137 and before < 224, "under way")
  t.room:play("talk")
  for _ = 1, 30 do
    t:wait(1)
    t:equal({ t:camera().live, t:camera().y }, { "cutscene", before })
  end
end

for name, case in pairs(cases) do
  for seed = 1, SEEDS do
    tests[("%s, seed %d"):format(name, seed)] = function(t)
      math.randomseed(seed)
      case(t)
    end
  end
end
return tests
