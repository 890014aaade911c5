local draw = corbel.draw

-- Rooms are a whole number of bricks wide, so the wall carries on across a join.
local W, H, ROOM_W = 24, 12, 480
local MORTAR = "#958fa0"
local FACES = { "#c2bac8", "#d0c6d0", "#b8b2c2", "#c8bec4", "#d6ccd2" }

---Fills the view with a pale wall, since light shows only on what it falls on.
return function()
  local view = draw.view()
  draw.layer("back")
  draw.rect(view.x - 2, view.y - 2, view.w + 4, view.h + 4, MORTAR)
  for row = view.y // H - 1, (view.y + view.h) // H do
    for column = view.x // W - 1, (view.x + view.w) // W do
      local x = column * W + row % 2 * W / 2
      local own = column % (ROOM_W // W)
      draw.rect(
        x,
        row * H,
        W - 1,
        H - 1,
        FACES[(own * own * 3 + row * own + row * 7) % 11 % #FACES + 1]
      )
    end
  end
end
