-- Prints what page.test.cjs wants to know. The test gives each copy a title of its own.
local game = {
  corbel = "0.2",
  title = require("title").text,
  start = "hall",
  music = "tone.ogg",
  saved = { jumps = 0, steps = 0 },
}

function game:update()
  if corbel.tick() == 1 then
    print(("started with %d jumps and %d steps"):format(self.saved.jumps, self.saved.steps))
  end
  if corbel.tick() % 10 == 0 then
    print("tick " .. corbel.tick())
  end
  if corbel.input.pressed("jump") then
    self.saved.jumps = self.saved.jumps + 1
    corbel.save.write()
    print("jump " .. self.saved.jumps)
  end
  -- Only leaving the page saves these.
  if corbel.input.pressed("right") then
    self.saved.steps = self.saved.steps + 1
    print("step " .. self.saved.steps)
  end
  if corbel.input.pressed("down") then
    corbel.settings.set("volume", 0.5)
  end
  if corbel.input.pressed("dash") then
    error("<b>out of cheese</b> at x = " .. self.room.player.x)
  end
end

-- Columns of one pixel, whose widths on the screen show how the picture is scaled.
function game:draw()
  local report = ("can quit: %s, volume: %s"):format(
    corbel.can_quit(),
    corbel.settings.get("volume")
  )
  corbel.draw.layer("hud")
  for x = 0, corbel.draw.size() - 1 do
    corbel.draw.rect(x, 0, 1, 4, x % 2 == 0 and "#ff0000" or "#0000ff")
  end
  print(report)
end

return game
