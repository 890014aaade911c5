local function probe(t, x, body, fields)
  fields = fields or {}
  fields.x, fields.y, fields.body = x, fields.y or 96, body
  return t.room:spawn("probe", fields)
end

return {
  ["layers decide who blocks and who touches"] = function(t)
    t:start("yard")
    local crate = probe(t, 200, { layer = "crate" })
    local pusher = probe(t, 150, { layer = "crate" }, { vx = 120 })
    local passer = probe(t, 150, nil, { vx = 120 })
    local deaf = probe(t, 120, { layer = "crate", ignores = "crate" }, { vx = 240 })
    t:wait(60)
    t:equal({ pusher.x, passer.x, deaf.x }, { 190, 270, 360 })
    t:ok(crate.touched == pusher and pusher.touched == crate)
    t:equal(passer.touches + deaf.touches, 0)
  end,

  ["speed skips no hazard and no touch"] = function(t)
    t:start("yard")
    local shot = probe(t, 300, { layer = "projectile" }, { vx = 16000 })
    local target = probe(t, 400, { layer = "enemy" })
    t:wait(3)
    t:equal({ shot.hazards, shot.touches, target.touches, shot.x }, { 1, 1, 1, 571 })
  end,

  ["a handler may remove either entity"] = function(t)
    t:start("yard")
    local victims = { probe(t, 200, { layer = "enemy" }), probe(t, 200, { layer = "enemy" }) }
    local shot = probe(t, 200, { layer = "projectile" })
    shot.on_touch = function(self, other)
      other:remove()
      self:remove()
    end
    t:wait(2)
    t:equal({ shot:alive(), victims[1]:alive(), victims[2]:alive() }, { false, false, true })
  end,

  ["set_body changes only what it names"] = function(t)
    t:start("yard")
    local ball = probe(t, 200, { mass = 2 })
    ball:set_body { lock_y = true }
    ball:impulse(120, -500)
    t:wait(10)
    t:equal({ ball.x, ball.y, ball.vx }, { 210, 96, 60 })
  end,

  ["a solid carries, and crushes what has no handler"] = function(t)
    t:start("yard")
    local lift = probe(t, 200, { type = "solid" }, { w = 40, vx = 30, vy = -60 })
    local rider = probe(t, 190, nil, { y = 86 })
    local tough = probe(t, 210, nil, { y = 86, crushes = 0 })
    tough.on_crush = function(self, solid)
      self.crushes = self.crushes + (solid == lift and 1 or 100)
    end
    t:wait(60)
    t:equal({ rider.x, rider.y, rider:lift_speed() }, { 220, 26, 30, -60 })
    t:wait(10)
    t:equal({ rider:alive(), tough.crushes }, { false, 1 })
  end,

  ["probes and moves respect walls and one-ways"] = function(t)
    t:start("yard")
    local body = probe(t, 330, nil, { y = 48 })
    t:equal({ body:supported(), body:supported(-20), body:blocked(0, 5) }, { true, false, false })
    t:equal({ body:blocked(0, 0, 32), body:blocked(0, 0, 33) }, { false, true })
    t:ok(body:drop_through())
    t:equal({ body:move(0, 500), body.y, body.grounded }, { false, 96, true })
    t:ok(not body:drop_through())
  end,

  ["the time scale slows bodies while ticks go on"] = function(t)
    t:start("yard")
    local body = probe(t, 200, nil, { vx = 60 })
    corbel.physics.set_time_scale(0.25)
    t:wait(40)
    corbel.physics.set_time_scale(0)
    t:wait(40)
    t:equal({ body.x, body.vx, require("runtime.clock").scales.game }, { 210, 60, 0 })
  end,

  ["bad settings are named"] = function(t)
    t:start("yard")
    local body = probe(t, 200)
    for text, settings in pairs {
      ["did you mean 'bounce'"] = { bounse = 1 },
      ["did you mean 'enemy'"] = { layer = "enemey" },
      ["did you mean 'solid'"] = { type = "soild" },
      ["mass must be"] = { mass = 0 },
      ["drag must be"] = { drag = 0 / 0 },
    } do
      t:fails(function()
        body:set_body(settings)
      end, text)
    end
    t:fails(function()
      corbel.physics.set_time_scale(-1)
    end, "time scale")
  end,
}
