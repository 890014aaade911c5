local tests = {}

tests["the map tells its size, and where the rooms lie"] = function(t)
  t:start()
  t:equal({ corbel.map.size() }, { 192, 128, 16, 16 })
  t:equal(corbel.map.rooms(), {
    { id = "east", x = 192, y = 0, w = 192, h = 128, visited = false },
    { id = "west", x = 0, y = 0, w = 192, h = 128, visited = true },
  })
end

tests["positions convert between the room and the HUD at any zoom"] = function(t)
  t:start(
    { tiles = ("."):rep(80) .. ("\n" .. ("."):rep(80)):rep(40) .. "\nP\n#" },
    { camera = { zoom = 2 } }
  )
  t:wait(2)
  local view = corbel.camera.view()
  t:equal({ corbel.map.to_hud(view.x + 10, view.y + 20) }, { 20, 40 })
  t:equal({ corbel.map.from_hud(20, 40) }, { view.x + 10, view.y + 20 })
end

tests["positions convert through the camera's roll, to where they are drawn"] = function(t)
  local mark = { x = 0, y = 0 }
  t:start({
    tiles = ("."):rep(80) .. ("\n" .. ("."):rep(80)):rep(40) .. "\nP\n#",
    draw = function()
      corbel.draw.rect(mark.x - 3, mark.y - 3, 6, 6, "#ff00ff")
    end,
  }, { corbel = "0.2", camera = { roll = 0.5 } })
  t:wait(2)
  mark.x, mark.y = corbel.map.from_hud(340, 100)
  t:equal(t:pixel(340, 100), "#ff00ff")
  local x, y = corbel.map.to_hud(mark.x, mark.y)
  t:near(x, 340, 1e-6)
  t:near(y, 100, 1e-6)
end

return tests
