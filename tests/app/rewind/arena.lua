local PAUSE = 0.30

-- A room with enemies, a cutscene, and a door to `other`.
return function(other, enemy)
  local room = {
    tiles = [[
      #................#
      #................#
      #......===.......#
      #................#
      #.P......../#....#
      ##################
    ]],
    triggers = { door = { x = 256, y = 0, w = 16, h = 80, to = other } },
    cutscenes = {},
  }

  function room:enter()
    self:spawn("dummy", { x = 70, y = 80, name = "dummy" })
    self:spawn(enemy, { x = 130, y = 80 })
    self:spawn("hopper", { x = 100, y = 80 })
    self:after(1, "play", "greet")
    self:after(6, "go", other)
  end

  -- The platform keeps changing.
  function room.update()
    if corbel.tick() % 20 == 0 then
      corbel.map.set("tiles", math.random(6, 10), 2, ({ "=", "#", "H", "." })[math.random(4)])
    end
  end

  function room.cutscenes:greet(scene)
    scene:together(function()
      scene:zoom(1.5, 0.4)
    end, function()
      scene:walk("player", 50, 200)
    end)
    scene:say("Hello", { seconds = 0.25 })
    scene:wait(PAUSE)
    corbel.emit("scene_ended", self.id)
  end

  return room
end
