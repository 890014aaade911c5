local yard = require "yard"

local tests = {}

tests["hurt takes hit points, and tells the room and the victim"] = function(t)
  local log = {}
  local function note(name)
    return function(self, hit)
      log[#log + 1] = { name, self.hp, hit.direction, hit.fatal }
    end
  end
  local crate = yard.with(t, "crate", { hp = 15, on_hurt = note("hurt"), on_death = note("death") })
  t.room:listen("damaged", function(_, victim, hit)
    note("damaged")(victim, hit)
  end)
  t:equal(crate:hurt { damage = 10, from = t.player }, true)
  t:equal(crate:hurt { damage = 10, direction = -5 }, true)
  t:equal(crate:hurt { damage = 10 }, false)
  t:equal(log, {
    { "damaged", 5, 1 },
    { "hurt", 5, 1 },
    { "damaged", 0, -1, true },
    { "death", 0, -1, true },
  })
end

tests["a kind that says nothing of death is removed a tick later"] = function(t)
  local crate = yard.with(t, "crate", { hp = 5 })
  crate:hurt { damage = 5 }
  t:equal(crate.hp, 0)
  t:wait(1)
  t:equal(crate:alive(), false)
end

tests["one without hit points hears of hits, and never dies"] = function(t)
  local crate = yard.with(t, "crate", { rung = 0 })
  function crate:on_hurt()
    self.rung = self.rung + 1
  end
  crate:hurt { damage = 1e6 }
  crate:hurt { damage = 1e6 }
  t:wait(5)
  t:equal({ crate.rung, crate.hp }, { 2 })
end

tests["invulnerability stops all but unavoidable hits"] = function(t)
  local crate = yard.with(t, "crate", { hp = 100, invulnerable_time = 0.5 })
  crate:hurt { damage = 1 }
  t:wait(29)
  t:equal(crate:hurt { damage = 1 }, false)
  t:wait(1)
  t:equal(crate:hurt { damage = 1 }, true)
  t:wait(30)
  crate.invulnerable = true
  t:equal(crate:hurt { damage = 1 }, false)
  t:equal(crate:hurt { damage = 1, unavoidable = true }, true)
  t:equal(crate.hp, 97)
end

tests["a handler may remove the victim or the attacker"] = function(t)
  local attacker = yard.with(t, "charger", { state = "melee" })
  local victim = t.room:spawn("charger", { x = 300, y = yard.FLOOR })
  t.room:listen("damaged", function(_, who, hit)
    (who == victim and who or hit.from):remove()
  end)
  t:equal(victim:hurt { damage = 1, from = t.player }, true)
  yard.face(t, attacker, 20)
  t:wait(30)
  t:equal({ victim:alive(), attacker:alive(), t.player.hp }, { false, false, 90 })
end

tests["a blow stops time for three ticks and shakes the view; other hits do not"] = function(t)
  local dummy = yard.with(t, "dummy", nil, nil, {})
  local crate = t.room:spawn("crate", { x = 100, y = yard.FLOOR, vx = 60 })
  local function travel(hit)
    local x, views = crate.x, {}
    dummy:hurt(hit)
    for _ = 1, 10 do
      t:wait(1)
      views[t:camera().view.x .. " " .. t:camera().view.y] = true
    end
    return { crate.x - x, next(views, (next(views))) ~= nil }
  end
  t:wait(60)
  t:equal(travel { damage = 1 }, { 10, false })
  t:equal(travel { damage = 1, from = t.player }, { 7, true })
end

tests["a bad hit is an error that says why"] = function(t)
  local dummy = yard.with(t, "dummy")
  local mistakes = {
    ["damage must be a number of 0 or more, not nil"] = {},
    ["not NaN"] = { damage = 0 / 0 },
    ["not -1"] = { damage = -1 },
    ["did you mean 'damage'?"] = { damge = 1 },
    ["from must be an entity"] = { damage = 1, from = {} },
    ["not an entity"] = t.player,
    ["must be a table, not 10"] = 10,
  }
  for message, hit in pairs(mistakes) do
    t:fails(function()
      dummy:hurt(hit)
    end, message)
  end
  t:equal(dummy.hp, 50)
end

tests["the hit that a handler is given can be passed on"] = function(t)
  local first = yard.with(t, "dummy")
  local second = t.room:spawn("dummy", { x = 300, y = yard.FLOOR, hp = 80 })
  t.game:listen("damaged", function(_, victim, hit)
    if victim == first then
      second:hurt(hit)
    end
  end)
  first:hurt { damage = 50 }
  t:equal(second.hp, 30)
end

return tests
