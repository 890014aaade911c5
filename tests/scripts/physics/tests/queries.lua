local physics = corbel.physics

return {
  ["terrain answers for boxes, circles and points"] = function(t)
    t:start("yard")
    t:ok(physics.terrain { x = 100, y = 96 } and not physics.terrain { x = 100, y = 95.9 })
    t:ok(physics.terrain { x = 100, y = 90, w = 1, h = 6.5 })
    t:ok(not physics.terrain { x = 100, y = 90, radius = 6 })
    local plank = { x = 330, y = 40, w = 4, h = 10 }
    t:ok(physics.terrain(plank, "one_way") and physics.terrain(plank, "floor"))
    t:ok(not physics.terrain(plank) and physics.terrain({ x = 488, y = 95 }, "hazard"))
  end,

  ["overlap lists living entities oldest first"] = function(t)
    t:start("yard")
    local gone = t.room:spawn("probe", { x = 200, y = 96 })
    local first = t.room:spawn("probe", { x = 204, y = 96, body = { layer = "enemy" } })
    gone:remove()
    local second = t.room:spawn("probe", { x = 200, y = 96 })
    local found = physics.overlap(second:box())
    t:ok(#found == 2 and found[1] == first and found[2] == second)
    t:equal(#physics.overlap({ x = 215, y = 90, radius = 7 }, { "enemy", "default" }), 1)
    first:set_body { dead = true }
    t:equal(#physics.overlap(second:box(), "enemy"), 0)
  end,

  ["a ray finds walls, and entities when asked"] = function(t)
    t:start("yard")
    local near = t.room:spawn("probe", { x = 200, y = 96 })
    local far = t.room:spawn("probe", { x = 300, y = 96 })
    local wall = { x = 576, y = 90, normal_x = -1, normal_y = 0, distance = 376 }
    t:equal(physics.raycast(200, 90, 712, 90), wall)
    local hit = physics.raycast(200, 90, 712, 90, { layers = "default", ignore = near })
    t:ok(hit and hit.entity == far and hit.x == 295)
    t:equal(physics.raycast(200, 90, 250, 90), nil)
  end,

  ["bad arguments are named"] = function(t)
    t:start("yard")
    local entity = t.room:spawn("probe", { x = 200, y = 96 })
    for text, call in pairs {
      ["not an entity"] = { physics.overlap, entity },
      ["the region's h"] = { physics.terrain, { x = 0, y = 0, w = 4 } },
      ["did you mean 'ladder'"] = { physics.terrain, { x = 0, y = 0 }, "lader" },
      ["unknown layer 'ghosts'"] = { physics.overlap, { x = 0, y = 0 }, { "ghosts" } },
      ["y2"] = { physics.raycast, 0, 0, 0, math.huge },
      ["did you mean 'layers'"] = { physics.raycast, 0, 0, 0, 0, { layer = "enemy" } },
    } do
      local ok, message = pcall(table.unpack(call --[[@as any]]))
      t:ok(not ok and tostring(message):find(text, 1, true), text)
    end
  end,
}
