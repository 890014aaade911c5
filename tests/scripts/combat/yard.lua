-- Small rooms to fight in. The floor's top is at y = 96, and the player starts at x = 24.
local yard = { FLOOR = 96 }

local WIDTH = 60
local OPEN = "#" .. ("."):rep(WIDTH - 2) .. "#"

local function put(row, column, text)
  return row:sub(1, column) .. text .. row:sub(column + #text + 1)
end

---`wall` and `pit` are x positions, of a wall one tile wide and of a pit three tiles wide.
function yard.room(layout)
  layout = layout or {}
  local rows = {}
  for index = 1, 6 do
    rows[index] = layout.wall and put(OPEN, layout.wall // 16, "#") or OPEN
  end
  rows[6] = put(rows[6], 1, "P")
  for index = 7, 10 do
    rows[index] = put(("#"):rep(WIDTH), (layout.pit or 0) // 16, layout.pit and "..." or "")
  end
  return { tiles = table.concat(rows, "\n") }
end

---Starts a game with one entity, by default at x = 480 and facing right.
function yard.with(t, kind, fields, layout, settings)
  t:start(yard.room(layout), settings or { hit_stop = 0 })
  fields = fields or {}
  fields.x, fields.y = fields.x or 480, fields.y or yard.FLOOR
  return t.room:spawn(kind, fields)
end

---Puts the player's near side this far ahead of an entity's middle.
function yard.face(t, entity, distance)
  t.player:teleport(entity.x + entity.facing * (distance + t.player.w // 2), yard.FLOOR)
end

---Plays until the entity leaves its state, with the player kept at a distance if one is given.
---Gives the next state, and how many ticks that took.
function yard.next_state(t, entity, distance)
  local state, ticks = entity.state, 0
  repeat
    if distance then
      yard.face(t, entity, distance)
    end
    t:wait(1)
    ticks = ticks + 1
    t:ok(ticks < 600, "it leaves " .. state)
  until entity.state ~= state
  return entity.state, ticks
end

return yard
