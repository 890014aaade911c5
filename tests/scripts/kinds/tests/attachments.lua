local tests = {}

local function part(t, name, x)
  return t.room:spawn("part", { name = name, x = x or 300, y = 100 })
end

local function offset(child, parent)
  return { child.x - parent.x, child.y - parent.y, child.facing }
end

tests["a chain keeps its places on every tick, through turns, jumps and walls"] = function(t)
  local hand, arm = part(t), part(t)
  hand:attach(arm, { x = 6, y = -2 })
  arm:attach(t.player, { x = 20, y = -10 })
  for _, actions in ipairs { "right", "right jump", "left", "left", "left jump", "left", "" } do
    for _ = 1, 20 do
      t:hold(actions)
      local side = t.player.facing
      t:equal(offset(arm, t.player), { 20 * side, -10, side })
      t:equal(offset(hand, t.player), { 26 * side, -12, side })
    end
  end
end

tests["without an offset it stays where it is, and mirror = false keeps its side"] = function(t)
  local parent, child, fixed = part(t), part(t, nil, 320), part(t, nil, 330)
  parent.facing = -1
  child:attach(parent)
  fixed:attach(parent, { mirror = false })
  t:equal({ offset(child, parent), child:attached_to() }, { { 20, 0, -1 }, parent })
  parent.facing = 1
  t:wait(2)
  t:equal({ offset(child, parent), offset(fixed, parent) }, { { -20, 0, 1 }, { 30, 0, 1 } })
end

tests["a cycle is refused, naming its members"] = function(t)
  local a, b, c = part(t, "a"), part(t, "b"), part(t, "c")
  b:attach(a)
  c:attach(b)
  t:fails(function()
    a:attach(c)
  end, "cycle: part 'a' -> part 'c' -> part 'b' -> part 'a'")
  t:fails(function()
    a:attach(a)
  end, "cycle: part 'a' -> part 'a'")
  t:fails(function()
    a:attach(t.player, { x = 0 / 0 })
  end, "x must be")
  t:fails(function()
    a:attach(t.room)
  end, "needs an entity")
  t:equal(a:attached_to(), nil)
end

tests["removal takes the children, but only lets the player go"] = function(t)
  local a, b, c = part(t), part(t), part(t)
  b:attach(a)
  c:attach(b)
  t.player:attach(b, { y = 30 })
  a:remove()
  t:wait(90)
  t:equal({ b:alive(), c:alive(), t.player.y, t.player:attached_to() }, { false, false, 240 })
end

tests["a detached child keeps its speed, and lands"] = function(t)
  local parent, child = part(t), part(t)
  parent.gravity, parent.vx = 0, 60
  child:attach(parent, { y = -10 })
  t:wait(5)
  child:detach()
  parent:remove()
  t:wait(60)
  t:equal({ child.vx, child.y, child.grounded }, { 60, 240, true })
end

tests["a child touches, but not along its parent's teleport"] = function(t)
  local parent, child = part(t, nil, 100), part(t)
  parent.gravity = 0
  t.player:teleport(200, 240)
  child:attach(parent, { y = 135 })
  t:wait(2)
  parent:teleport(300, 100)
  t:wait(2)
  t:equal({ child.x, child.touched }, { 300 })
  parent.vx = -120
  t:wait(60)
  t:equal(child.touched, t.player)
end

tests["an attached platform carries the player"] = function(t)
  local parent = part(t, nil, 200)
  local deck = t.room:spawn("part", { x = 200, y = 100, w = 40, body = { type = "platform" } })
  parent.gravity = 0
  deck:attach(parent, { y = 0 })
  t.player:teleport(200, 92)
  t:wait(5)
  parent.vx, parent.vy = 45, -20
  for _ = 1, 60 do
    t:wait(1)
    t:equal({ t.player.x - deck.x, t.player.y - deck.y, deck.x - parent.x }, { 0, -8, 0 })
  end
end

tests["what the player holds goes over an edge, through a door and a respawn"] = function(t)
  local lamp, dropped = part(t), part(t)
  lamp:attach(t.player, { x = 10, y = -20 })
  dropped:attach(t.player)
  t:wait(1)
  dropped:detach()
  t:hold_until("right", function()
    return t.room.id == "east"
  end)
  t:equal({ offset(lamp, t.player), dropped:alive() }, { { 10, -20, 1 }, false })
  t.room:go("yard", { x = 300, y = 240, fade = 0 })
  t:wait(1)
  t:equal({ t.room.id, lamp.x }, { "yard", 310 })
  t.game:respawn()
  t:wait(1)
  t:equal(offset(lamp, t.player), { 10, -20, 1 })
end

return tests
