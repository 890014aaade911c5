local FLOOR = "#..P.....#\n##########"

return {
  ["a consumed press is not seen later in the tick, and the next press is"] = function(t)
    t:start()
    t:hold("jump dash")
    corbel.input.consume("jump")
    t:equal({ corbel.input.pressed("jump"), corbel.input.held("jump") }, { false, true })
    t:ok(corbel.input.pressed("dash"))
    t:wait()
    t:hold("jump")
    t:ok(corbel.input.pressed("jump"))
  end,

  ["the jump buffer forgets a consumed press"] = function(t)
    t:start { tiles = FLOOR }
    t:wait(5)
    local floor = t.player.y
    for _, consumes in ipairs { true, false } do
      t.player:teleport(t.player.x, floor - 40)
      t:wait_until(function()
        return t.player.y > floor - 8
      end)
      t:hold("jump")
      if consumes then
        corbel.input.consume("jump")
      end
      t:hold("jump", 10)
      t:equal(t.player.y == floor, consumes)
    end
  end,
}
