-- The promise of no void, judged on the pixels of the random worlds. Their air is filled with
-- ladders, so that a tile's width of bare background can only be a void.
local room_scripts = require "runtime.room_scripts"
local worlds = require "worlds"

local TILE, BACKGROUND = 16, "#ff00ff"

local function start_with_ladders(t, seed, edition)
  local define = room_scripts.define
  function room_scripts.define(id, def, place)
    def.tiles = def.tiles:gsub("%.", "H")
    return define(id, def, place)
  end
  local function start(_, room, settings)
    room_scripts.define, settings.background = define, BACKGROUND
    t:start(room, settings)
  end
  return worlds.start({ start = start }, seed, edition)
end

---Whether the stretch touches no room, and no room is smaller than the view.
local function is_beyond(boxes, view, x, y)
  for _, box in pairs(boxes) do
    local touches = x + TILE > box.x and x < box.x + box.w and y >= box.y and y < box.y + box.h
    if touches or box.w < view.w or box.h < view.h then
      return false
    end
  end
  return true
end

local function is_bare(t, from, to, row)
  for column = from, to do
    if t:pixel(column, row) ~= BACKGROUND then
      return false
    end
  end
  return true
end

local tests = {}

for _, edition in ipairs { "0.1", "0.2" } do
  for seed = 1, 4 do
    tests[("a random world shows no void in %s, seed %d"):format(edition, seed)] = function(t)
      local boxes, judged = start_with_ladders(t, seed, edition), 0
      worlds.play(t, 600, function(tick)
        if tick % 100 == 1 then
          require("kit.director").shake("explosion", { amplitude = 40 })
        end
        local view, origin = t:camera().view, boxes[t.room.id]
        local span = math.ceil(TILE * 480 / view.w)
        for corner = 0, 3 do
          local column, row = corner % 2 * (479 - span), corner // 2 * 269
          local x = origin.x + view.x + column * view.w / 480
          local y = origin.y + view.y + row * view.h / 270
          if is_beyond(boxes, view, x, y) then
            judged = judged + 1
            t:ok(not is_bare(t, column, column + span, row), "a void on tick " .. tick)
          end
        end
      end)
      t:ok(judged > 0, "the view left the rooms")
    end
  end
end

return tests
