-- The flyer's search as a game would write it: A* over the cells, eight ways with no corner cut,
-- and a binary heap. It asks the map about each cell once, and does not pull the path straight.
local abs, max, min = math.abs, math.max, math.min

---@param body corbel.Entity no larger than a tile
---@param x integer
---@param y integer
---@return { x: integer, y: integer }[]?
return function(body, x, y)
  local width, _, tile = corbel.map.size()
  local columns, goal_column, goal_row = width // tile, x // tile, y // tile
  local start, goal = body.y // tile * columns + body.x // tile, goal_row * columns + goal_column
  local open, costs, before, closed = {}, { [start] = 0 }, {}, {}
  local ranks, cells, count = { 0 }, { start }, 1

  local function is_open(cell)
    local known = open[cell]
    if known == nil then
      known = not corbel.map.get("tiles", cell % columns, cell // columns)
      open[cell] = known
    end
    return known
  end

  local function push(rank, cell)
    count = count + 1
    local hole = count
    while hole > 1 and rank < ranks[hole // 2] do
      ranks[hole], cells[hole], hole = ranks[hole // 2], cells[hole // 2], hole // 2
    end
    ranks[hole], cells[hole] = rank, cell
  end

  local function pop()
    local best, rank, cell, hole = cells[1], ranks[count], cells[count], 1
    count = count - 1
    while 2 * hole <= count do
      local child = 2 * hole
      child = child < count and ranks[child + 1] < ranks[child] and child + 1 or child
      if rank <= ranks[child] then
        break
      end
      ranks[hole], cells[hole], hole = ranks[child], cells[child], child
    end
    ranks[hole], cells[hole] = rank, cell
    return best
  end

  local function expand(cell)
    for dy = -1, 1 do
      for dx = -1, 1 do
        local to = cell + dy * columns + dx
        local cost = costs[cell] + (dx * dy == 0 and 10 or 14)
        local better = not closed[to] and cost < (costs[to] or math.maxinteger)
        if better and is_open(to) and is_open(cell + dx) and is_open(to - dx) then
          local across, down = abs(to % columns - goal_column), abs(to // columns - goal_row)
          local estimate = 10 * max(across, down) + 4 * min(across, down)
          costs[to], before[to] = cost, cell
          push((cost + estimate) << 31 | estimate, to)
        end
      end
    end
  end

  while count > 0 and not closed[goal] do
    local cell = pop()
    if not closed[cell] then
      closed[cell] = true
      expand(cell)
    end
  end
  local path, cell = {}, closed[goal] and goal
  while cell and cell ~= start do
    local feet = cell // columns * tile + (tile + body.h) // 2
    table.insert(path, 1, { x = cell % columns * tile + tile // 2, y = feet })
    cell = before[cell]
  end
  return closed[goal] and path or nil
end
