return {
  ["the ice is slippery, and the belts carry the player to the gap between them"] = function(t)
    t:start("floors")
    t:hold("left", 50)
    local x = t.player.x
    t:wait(60)
    t:ok(x - t.player.x > 30, "the player slid")
    t.player:teleport(190, 240)
    t:wait(90)
    t:near(t.player.x, 127, 2)
  end,

  ["the hound comes once the player has dug through the wall"] = function(t)
    t:start("digging")
    local hound = t.room:all("hound")[1]
    t:hold("left", 70)
    t:equal(hound.x, 40)
    t:hold("interact")
    t:hold("left", 20)
    t:hold("interact")
    t:hold("right", 30)
    t:wait_until(function()
      return t.player.hp < 100
    end, 400)
  end,
}
