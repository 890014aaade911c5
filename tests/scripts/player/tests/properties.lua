-- Each room is two halves that mirror one another, so one game can play a path and its reflection.
local COLUMNS, ROWS, TICKS, SEEDS = 20, 14, 500, 24
local WIDTH = 2 * COLUMNS * 16
local START_X, START_Y = 10 * 16 + 8, 8 * 16
local CELLS = "######==HH/\\"
local REFLECTED = { ["/"] = "\\", ["\\"] = "/", left = "right", right = "left" }
local CHANCES = {
  { "left", 0.35 },
  { "right", 0.4 },
  { "up", 0.3 },
  { "down", 0.15 },
  { "jump", 0.5 },
  { "dash", 0.12 },
  { "grab", 0.3 },
  { "attack", 0.02 },
}

local function random_cell(column, row, density)
  local near_start = math.abs(column - 11) <= 1 and math.abs(row - 8) <= 1
  if column == 1 or column == COLUMNS or row == 1 or row == ROWS then
    return "#"
  elseif near_start or math.random() > density then
    return "."
  end
  local pick = math.random(#CELLS)
  return CELLS:sub(pick, pick)
end

local function random_room()
  local rows, density = {}, 0.1 + 0.25 * math.random()
  for row = 1, ROWS do
    local cells = {}
    for column = 1, COLUMNS do
      local cell = random_cell(column, row, density)
      cells[column], cells[2 * COLUMNS + 1 - column] = cell, REFLECTED[cell] or cell
    end
    cells[11] = row == 8 and "P" or cells[11]
    rows[row] = table.concat(cells)
  end
  return { tiles = table.concat(rows, "\n") }
end

local function mash()
  local plain, reflected = {}, {}
  while #plain < TICKS do
    local held, opposite = {}, {}
    for _, chance in ipairs(CHANCES) do
      if math.random() < chance[2] then
        held[#held + 1], opposite[#opposite + 1] = chance[1], REFLECTED[chance[1]] or chance[1]
      end
    end
    for _ = 1, math.random(math.random(20)) do
      plain[#plain + 1] = table.concat(held, " ")
      reflected[#reflected + 1] = table.concat(opposite, " ")
    end
  end
  return plain, reflected
end

-- Gives his path as seen from his own half of the room.
local function play(t, inputs, side)
  local player, path = t.player, {}
  local function from_his_side(x)
    return side > 0 and x or WIDTH - x
  end
  t:wait(90)
  t.game:set_checkpoint(from_his_side(START_X), START_Y)
  t.game:respawn()
  t:wait(30)
  player.facing = side
  for tick, actions in ipairs(inputs) do
    t:hold(actions)
    local where = ("tick %d, %s at %d, %d"):format(tick, player.state, player.x, player.y)
    t:ok(not corbel.physics.terrain(player:box()), "outside every solid at " .. where)
    t:ok(math.abs(player.x - (path.x or player.x)) <= 13, "no leap sideways at " .. where)
    t:ok(math.abs(player.y - (path.y or player.y)) <= 13, "no leap up or down at " .. where)
    path.x, path.y = player.x, player.y
    path[tick] = { player.state, from_his_side(player.x), player.y, player.h, player.facing * side }
  end
  return path
end

local tests = {}

local function play_mirrored(t, seed, edition)
  math.randomseed(seed)
  local room, plain, reflected = random_room(), mash()
  local tuning = { jumps = 1 + seed % 2, wall_return_time = seed % 3 // 2 / 2 }
  if edition == "0.2" then
    tuning.weapons, tuning.wall_stamina = { seed % 4 == 0 and "sword" or "sabre" }, seed % 3
    function room:enter()
      for _, x in ipairs(seed % 2 == 0 and { 80, WIDTH - 80 } or {}) do
        self:spawn("water", { x = x, y = 208, w = 128, h = 96 })
      end
    end
  end
  t:start(room, { corbel = edition, player = tuning })
  local path, mirrored = play(t, plain, 1), play(t, reflected, -1)
  for tick, step in ipairs(path) do
    t:equal(mirrored[tick], step, "tick " .. tick)
  end
end

for _, edition in ipairs { "0.1", "0.2" } do
  for seed = 1, SEEDS do
    local name = "%s, room %02d: never inside a solid, and the same in a mirror"
    tests[name:format(edition, seed)] = function(t)
      play_mirrored(t, seed, edition)
    end
  end
end

return tests
