-- Rooms and small moves that the player's tests share.
local drive = {}

drive.FLOOR = 160

-- Ten rows above a floor. Each entry of `blocks` is { character, column, row, columns, rows }, from
-- 0; he starts in column 10, at x = 168.
function drive.room(blocks, script)
  local rows = {}
  for row = 0, 10 do
    local cells = {}
    for column = 0, 39 do
      cells[column + 1] = (row == 10 or column == 0 or column == 39) and "#" or "."
    end
    rows[row + 1] = cells
  end
  rows[10][11] = "P"
  for _, block in ipairs(blocks or {}) do
    for row = block[3], block[3] + (block[5] or 1) - 1 do
      for column = block[2], block[2] + (block[4] or 1) - 1 do
        rows[row + 1][column + 1] = block[1]
      end
    end
  end
  for index, cells in ipairs(rows) do
    rows[index] = table.concat(cells)
  end
  script = script or {}
  script.tiles = table.concat(rows, "\n")
  return script
end

-- Each of these has its near face at x = 192, so that he touches it at x = 187.
drive.WALL = { { "#", 12, 0, 2, 10 } }
drive.LEDGE = { { "#", 12, 7, 4, 3 } } -- its top is at y = 112
drive.TOUCHING = 187

function drive.start(t, blocks, tuning, script)
  t:start(drive.room(blocks, script), { player = tuning })
  t:wait(1)
  return t.player
end

-- As `start`, in edition 0.2.
function drive.start_new(t, blocks, tuning, script)
  t:start(drive.room(blocks, script), { corbel = "0.2", player = tuning })
  t:wait(1)
  return t.player
end

function drive.reach(t, actions, state, limit)
  return t:hold_until(actions, function()
    return t.player.state == state
  end, limit or 120)
end

-- Holds the actions for one tick, and expects that to leave him in `state`.
function drive.step(t, actions, state)
  t:hold(actions)
  t:equal(t.player.state, state, "the state after '" .. actions .. "'")
end

-- Holds the actions, and gives the set of the states that he was in.
function drive.states(t, actions, ticks)
  local seen = {}
  for _ = 1, ticks do
    t:hold(actions)
    seen[t.player.state] = true
  end
  return seen
end

-- Holds the actions, and gives the most that he was above where he began.
function drive.rise(t, actions, ticks)
  local from, top = t.player.y, t.player.y
  for _ = 1, ticks do
    t:hold(actions)
    top = math.min(top, t.player.y)
  end
  return from - top
end

-- Leaves him falling there, with no coyote time.
function drive.drop_at(t, x, y)
  t:hold("jump")
  t:wait(2)
  t.player:teleport(x, y)
  t.player.vx, t.player.vy = 0, 0
  t:wait(1)
  t:equal(t.player.state, "in_air")
end

-- In a room with WALL.
function drive.onto_wall(t, state)
  local actions = ({ wall_slide = "right", wall_grab = "grab", wall_climb = "grab up" })[state]
  drive.drop_at(t, drive.TOUCHING, 90)
  drive.reach(t, actions, state, 3)
  return actions
end

-- In a room with LEDGE.
function drive.onto_ledge(t)
  drive.drop_at(t, drive.TOUCHING, 110)
  drive.reach(t, "", "ledge_climb")
end

return drive
