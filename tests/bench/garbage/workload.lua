-- 12 MB of small tables. Each tick replaces a few of them, and drops many short-lived ones.
local workload = { TICKS = 1800 }

local SHELVES, SHELF_SIZE, REPLACED, DROPPED = 650, 100, 50, 300

local function item(number)
  return { x = number, y = -number, vx = 1, vy = 2 }
end

function workload.build()
  local shelves = {}
  for shelf = 1, SHELVES do
    shelves[shelf] = {}
    for place = 1, SHELF_SIZE do
      shelves[shelf][place] = item(place)
    end
  end
  return shelves
end

function workload.tick(shelves, tick)
  local shelf, sum = shelves[tick % SHELVES + 1], 0
  for number = 1, DROPPED do
    sum = sum + item(number + tick).x
  end
  for place = 1, REPLACED do
    shelf[place] = item(sum % 1000 + place)
  end
end

function workload.print_checksum(shelves)
  local sum = 0
  for _, shelf in ipairs(shelves) do
    sum = sum + shelf[1].x
  end
  print("checksum " .. sum)
end

return workload
