-- Plays the whole playground, using each station's move.
local seen = {}

local function hold(t, actions, ticks)
  for _ = 1, ticks do
    t:hold(actions)
    seen[t.player.state] = true
  end
end

local function hold_until(t, actions, condition)
  t:hold_until(actions, function()
    seen[t.player.state] = true
    return condition(t.player)
  end)
end

local function to_x(t, actions, x)
  hold_until(t, actions, function(player)
    return player.x >= x
  end)
end

local function to_state(t, actions, state)
  t:hold(actions)
  hold_until(t, actions, function(player)
    return player.state == state
  end)
end

local function to_room(t, id)
  hold_until(t, "right", function()
    return t.room.id == id
  end)
  t:equal(seen.dead, nil, "a death on the way to " .. id)
end

local function run(t)
  to_x(t, "right", 190)
  to_state(t, "right jump", "land")
  to_x(t, "right", 300)
  to_state(t, "right", "in_air")
  hold(t, "right", 2)
  to_state(t, "right jump", "land")
  to_room(t, "crouch")
end

local function crouch(t)
  to_x(t, "right down", 262)
  for _ = 1, 3 do
    hold(t, "", 2)
    to_state(t, "jump", "land")
  end
  to_x(t, "right", 350)
  for _ = 1, 2 do
    hold(t, "down", 2)
    to_state(t, "down jump", "land")
  end
  to_room(t, "ledges")
end

local function ledges(t)
  for _, x in ipairs { 80, 160, 320 } do
    to_x(t, "right", x)
    to_state(t, "", "idle")
    to_state(t, "right jump", "ledge_climb")
    hold(t, "right", 20)
  end
  to_room(t, "walls")
end

local function walls(t)
  to_x(t, "right", 200)
  to_state(t, "right jump", "wall_slide")
  local way = "left"
  for _ = 1, 4 do
    hold(t, way, 1)
    hold_until(t, way .. " jump", function(player)
      return player.wall ~= 0 or player.state == "ledge_climb" or player.grounded
    end)
    way = way == "left" and "right" or "left"
  end
  to_x(t, "right", 331)
  to_state(t, "grab up", "ledge_climb")
  to_room(t, "dash")
end

local function dash(t)
  to_x(t, "right", 88)
  hold(t, "right jump", 20)
  to_state(t, "right dash", "land")
  to_x(t, "right", 320)
  hold(t, "jump", 18)
  to_state(t, "up dash", "in_air")
  to_room(t, "momentum")
end

local function momentum(t)
  to_x(t, "right", 100)
  to_state(t, "", "idle")
  to_x(t, "right dash", 140)
  hold(t, "right jump", 30)
  to_state(t, "right dash", "land")
  to_room(t, "lifts")
end

local function lifts(t)
  local lift = t.room:all("lift")[1]
  to_x(t, "right", 200)
  hold_until(t, "", function()
    return lift.y < 200
  end)
  hold_until(t, "", function()
    return lift.y == 240
  end)
  hold(t, "right jump", 3)
  to_x(t, "right", 262)
  hold_until(t, "", function()
    return t.room.id == "loft" and lift.vy == 0
  end)
  hold(t, "", 4)
  to_x(t, "right jump", 335)
  hold_until(t, "down", function(player)
    return player.vy > player.tuning.max_fall
  end)
  to_room(t, "stamina")
end

local function stamina(t)
  to_x(t, "right", 187)
  to_state(t, "grab", "wall_grab")
  hold(t, "grab up", 40)
  to_state(t, "grab", "in_air")
  to_state(t, "", "idle")
  to_state(t, "grab up", "ledge_climb")
  to_room(t, "bounce")
end

local function bounce(t)
  to_x(t, "right", 65)
  to_x(t, "right attack2", 150)
  t:equal(t.room:all("dummy")[1].hp, 42)
  hold(t, "right jump", 10)
  while t.player.x < 420 do
    local low = t.player.vy > 0 and t.player.y > 222
    hold(t, low and "right down attack2" or "right", 1)
    t:equal(seen.dead, nil, "a death on the spikes")
  end
  to_room(t, "ladders")
end

local function ladders(t)
  to_x(t, "right", 102)
  to_state(t, "up", "ladder")
  to_state(t, "up", "idle")
  local lift = t.room:all("lift")[1]
  hold_until(t, "", function()
    return lift.x > 300
  end)
  hold_until(t, "", function()
    return lift.x == 168
  end)
  to_x(t, "right", 165)
  to_x(t, "", 220)
  to_state(t, "jump", "land")
  to_x(t, "", 365)
  to_room(t, "extras")
end

local function extras(t)
  to_x(t, "right", 110)
  hold(t, "jump", 18)
  hold(t, "", 1)
  to_state(t, "jump", "land")
  hold(t, "", 1)
  to_x(t, "right jump", 150)
  to_state(t, "", "idle")
  to_x(t, "right", 172)
  hold(t, "right jump", 20)
  to_x(t, "right grab", 430)
  to_room(t, "fight")
end

local function fight(t)
  to_x(t, "right", 104)
  hold(t, "attack", 40)
  t:equal(t.room:all("dummy")[1].hp, 40)
  to_x(t, "right", 180)
  to_x(t, "right jump", 220)
  to_state(t, "", "hurt")
  to_state(t, "", "idle")
  to_x(t, "right", 300)
  to_x(t, "right jump", 345)
  to_state(t, "right", "dead")
  to_state(t, "", "idle")
  t:equal({ t.room.id, t.player.x }, { "fight", 48 })
end

local STATIONS =
  { run, crouch, ledges, walls, dash, momentum, lifts, stamina, bounce, ladders, extras, fight }

return {
  ["the playground can be played through"] = function(t)
    for _, station in ipairs(STATIONS) do
      station(t)
    end
    for _, state in ipairs { "wall_climb", "wall_jump", "crouch_move", "glide", "attack" } do
      t:ok(seen[state], state)
    end
  end,
}
