-- Rooms for the camera's tests.
local stage = {}

stage.FLOOR = 624

---A walled room, 640 px high, with the player on its floor at x = 24.
function stage.room(fields, columns)
  columns = columns or 180
  local inner = columns - 2
  fields.tiles = ("#" .. ("."):rep(inner) .. "#\n"):rep(38)
    .. ("#P" .. ("."):rep(inner - 1) .. "#\n")
    .. ("#"):rep(columns)
  return fields
end

---An area on the floor.
function stage.area(x, w, h)
  return { x = x, y = 640 - (h or 272), w = w, h = h or 272 }
end

---A doorway's trigger.
function stage.trigger(x, fields)
  fields.x, fields.y, fields.w, fields.h = x, stage.FLOOR - 96, 16, 96
  return fields
end

---Moves the player, with a settled camera.
function stage.put(t, x)
  t.player:teleport(x, stage.FLOOR)
  corbel.camera.cut()
  t:wait(1)
end

function stage.run_to(t, x)
  local direction = x > t.player.x and 1 or -1
  t:hold_until(direction > 0 and "right" or "left", function()
    return (t.player.x - x) * direction >= 0
  end, 2000)
end

---Counts the ticks of the blend that begins on the next one.
function stage.blend_ticks(t)
  t:wait(1)
  return 1 + t:wait_until(function()
    return not t:camera().blend
  end)
end

return stage
