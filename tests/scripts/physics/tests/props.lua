local function spawn(t, kind, fields)
  fields.x, fields.y = fields.x or 120, 96
  return t.room:spawn(kind, fields)
end

local function respawn(t)
  require("runtime.rooms").request { room = "yard", how = "respawn" }
  t:wait(2)
end

return {
  ["a door blocks until it is opened"] = function(t)
    local door = spawn(t, "door", {})
    t:hold("right", 60)
    t:equal({ t.player.x, door.state }, { 107, "closed" })
    door.open = true
    t:hold("right", 40)
    t:ok(t.player.x > 140 and door.state == "open")
  end,

  ["a door waits for the doorway to clear"] = function(t)
    local door = spawn(t, "door", { open = true })
    t.player:teleport(120, 96)
    t:wait(2)
    door.locked = true
    t:wait(30)
    t:equal({ t.player.x, door.state }, { 120, "open" })
    t:hold("right", 20)
    t:hold("left", 30)
    t:equal({ t.player.x, door.state }, { 133, "closed" })
  end,

  ["an unlocked door opens in time for a runner, and shuts behind him"] = function(t)
    local door = spawn(t, "door", { locked = false })
    t:hold("right", 90)
    t:equal({ t.player.x, door.state }, { 24 + 240, "closed" })
  end,

  ["the last checkpoint touched is lit, and is where he comes back"] = function(t)
    local reached = 0
    t.room:listen("checkpoint_reached", function()
      reached = reached + 1
    end)
    local first, second = spawn(t, "checkpoint", { x = 60 }), spawn(t, "checkpoint", {})
    t:hold("right", 60)
    t:equal({ first.state, second.state, reached }, { "off", "on", 2 })
    t.player:hurt { damage = 1000 }
    t:wait_until(function()
      return not second:alive()
    end)
    t:equal({ t.player.x, t.player.y }, { 120, 96 })
  end,

  ["a pickup is collected once, by the player alone"] = function(t)
    local count = 0
    local coin = spawn(t, "pickup", {
      on_collect = function()
        count = count + 1
      end,
    })
    spawn(t, "probe", {})
    t:wait(5)
    t:ok(coin:alive())
    t:hold("right", 60)
    t:equal({ count, coin:alive() }, { 1, false })
    respawn(t)
    t:ok(spawn(t, "pickup", {}):alive())
  end,

  ["on_collect can refuse"] = function(t)
    local heart = spawn(t, "pickup", {
      icon = "heart",
      on_collect = function()
        return false
      end,
    })
    t:hold("right", 60)
    t:equal(heart:clip(), "heart")
  end,

  ["an ability pickup switches it on, and stays collected"] = function(t)
    t.player:set_ability("dash", false)
    t:hold("dash", 2)
    t:equal(t.player.state, "idle")
    spawn(t, "pickup", { ability = "dash" })
    t:hold("right", 60)
    t:hold("dash", 2)
    t:equal(t.player.state, "dash")
    respawn(t)
    t:ok(not spawn(t, "pickup", { ability = "dash" }):alive())
  end,
}
