local function speed_of(player)
  return math.sqrt(player.vx ^ 2 + player.vy ^ 2)
end

local cases = {}

local DIRECTIONS = "left,right,up,down,left up,left down,right up,right down"
for keys in DIRECTIONS:gmatch("[^,]+") do
  cases["the player reaches the same speed going " .. keys] = function(t)
    t:hold(keys, 36)
    t:near(speed_of(t.player), 112, 1e-6)
    t:equal(t.player.vx ~= 0, keys:find("left") ~= nil or keys:find("right") ~= nil)
    t:equal(t.player.vy ~= 0, keys:find("up") ~= nil or keys:find("down") ~= nil)
  end
end

cases["pace and heading ease, and the player comes to rest"] = function(t)
  t:hold("right", 1)
  t:ok(t.player.vx > 0 and t.player.vx < 56)
  t:hold("right", 20)
  t:hold("down", 2)
  t:ok(t.player.heading > 0.1 and t.player.heading < math.pi / 2 - 0.1)
  t:equal(t.player:clip(), "walk")
  t:wait(30)
  t:equal({ t.player.vx, t.player.vy, t.player.state }, { 0, 0, "idle" })
end

cases["sneaking is slow, and so is its animation"] = function(t)
  local function frames_shown(keys)
    t:hold(keys, 20)
    local changes = 0
    for _ = 1, 45 do
      local _, before = t.player:clip()
      t:hold(keys)
      changes = changes + (select(2, t.player:clip()) ~= before and 1 or 0)
    end
    return changes
  end
  local walking, sneaking = frames_shown("right"), frames_shown("right sneak")
  t:near(speed_of(t.player), 40, 1e-6)
  t:near(sneaking, walking * 40 / 112, 1)
end

cases["the player stays inside the map where it has no wall"] = function(t)
  t.player:teleport(448, 520)
  t:hold("down", 90)
  t:equal(t.player.y, 576)
end

cases["the camera centres the player, and stops at the map's edge"] = function(t)
  t:hold("right up", 20)
  t:near(t:camera().x, t.player.x, 0.51)
  t:near(t:camera().y, t.player.y - 6, 0.51)
  t.player:teleport(40, 60)
  t:wait(2)
  t:equal({ t:camera().view.x, t:camera().view.y }, { 0, 0 })
end

cases["the scout camera leads the player, but not through a wall"] = function(t)
  t:hold("interact")
  t:wait(150)
  t:equal(t:camera().live, "scout")
  t:near(t:camera().x, t.player.x + 112, 1)
  t.player:teleport(640, 340)
  t:wait(150)
  t:ok(t:camera().x < 672, "the wall is at 672")
end

cases["setting off and turning about go in a straight line"] = function(t)
  local y = t.player.y
  for _, keys in ipairs { "left", "right", "left" } do
    t:hold(keys, 20)
    t:equal(t.player.y, y)
  end
  t:wait(30)
  local x = t.player.x
  for _, keys in ipairs { "up", "down" } do
    t:hold(keys, 20)
    t:equal(t.player.x, x)
  end
end

return cases
