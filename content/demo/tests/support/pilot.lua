-- Plays by goals, such as "run to this column", so that a route survives changes of tuning.
-- It reads the game's state, and acts only through input. Places are in tiles.
local Pilot = {}
Pilot.__index = Pilot

local TILE, PATIENCE = 16, 2400
local FOES = { "patroller", "charger", "archer", "dummy" }
local SWORD_REACH, NOTICE = 28, 72
-- How far above the floor he starts a downward cut, for it to land.
local POGO_HEIGHT = 30

local function middle(column)
  return column * TILE + TILE // 2
end

---`observe`, if given, is called after each tick that he steers.
function Pilot.new(t, observe)
  return setmetatable({ t = t, observe = observe }, Pilot)
end

---Holds what `choose` returns on each tick, until it returns nothing.
function Pilot:pursue(goal, choose, patience)
  local t = self.t
  for tick = 1, patience or PATIENCE do
    local actions = choose(t.room.player, tick)
    if not actions then
      return
    end
    t:hold(actions)
    if self.observe then
      self.observe()
    end
  end
  local player = t.player
  local place = ("%s at %.1f, %.1f"):format(t.room.id, player.x / TILE, player.y / TILE)
  error(("could not %s: stuck in %s"):format(goal, place))
end

function Pilot:toward(x, slack)
  local gap = x - self.t.player.x
  return math.abs(gap) <= (slack or 2) and "" or gap < 0 and "left" or "right"
end

function Pilot:tap(action)
  self.t:hold(action)
  self.t:wait(1)
end

---Presses through any dialogue.
function Pilot:watch()
  self:pursue("see the scene out", function(_, tick)
    return self.t.room:playing() and (tick % 20 == 0 and "interact" or "")
  end)
end

---The actions that bring a foe within reach, face it and swing.
function Pilot:strike(foe, tick)
  local player = self.t.player
  local facing = (foe.x - player.x) * player.facing >= 0
  if facing and math.abs(foe.x - player.x) < SWORD_REACH + foe.w / 2 then
    return tick % 2 == 0 and "attack" or ""
  end
  local step = foe.x < player.x and -1 or 1
  local at_brink = not player:supported(step * 12, 0) and not player:supported(step * 12, TILE)
  return not (facing and at_brink) and self:toward(foe.x, 0) or ""
end

function Pilot:foe_nearby()
  local player = self.t.player
  for _, kind in ipairs(FOES) do
    for _, foe in ipairs(self.t.room:all(kind)) do
      local near = math.abs(foe.x - player.x) < NOTICE and math.abs(foe.y - player.y) < 12
      if near and foe.hp > 0 and player.grounded then
        local wall = corbel.physics.raycast(player.x, player.y - 8, foe.x, foe.y - 8)
        return not wall and foe or nil
      end
    end
  end
end

---The actions that carry him one way: he fights what he meets, and jumps at steps.
function Pilot:advance(direction, tick)
  local player, foe = self.t.player, self:foe_nearby()
  if foe then
    return self:strike(foe, tick)
  end
  local step = direction == "left" and -1 or 1
  local hop = player.grounded and player.wall == step and tick % 2 == 0 or player.vy < 0
  return direction .. (hop and " jump" or "")
end

function Pilot:run(column)
  self:pursue("run to " .. column, function(player, tick)
    local direction = self:toward(middle(column), 3)
    if direction ~= "" or self:foe_nearby() then
      return self:advance(direction, tick)
    end
    return not player.grounded and "" or nil
  end)
end

function Pilot:crawl(column)
  self:pursue("crawl to " .. column, function()
    local direction = self:toward(middle(column))
    return direction ~= "" and direction .. " down"
  end)
end

function Pilot:enter(room, direction)
  self:pursue("reach " .. room, function(_, tick)
    return self.t.room.id ~= room and self:advance(direction, tick)
  end)
end

---Jumps for a column, with a dash at the top of the jump if asked, and steers until he lands.
function Pilot:jump(column, dash)
  local room = self.t.room.id
  self.t:wait(1)
  self:pursue("jump to " .. column, function(player, tick)
    if tick > 3 and player.grounded or self.t.room.id ~= room then
      return nil
    end
    local steer = player.state == "ledge_climb" and "up" or self:toward(middle(column), 6)
    if dash and tick > 3 and player.vy >= 0 then
      dash = false
      return steer .. " dash"
    end
    return steer .. " jump"
  end)
end

---Jumps for a column, and bounces off the spikes in a row on the way.
function Pilot:pogo(column, row)
  self.t:wait(1)
  self:pursue("bounce to " .. column, function(player, tick)
    if tick > 3 and player.grounded then
      return nil
    end
    local steer = self:toward(middle(column), 6)
    local low = player.vy > 0 and player.y > (row + 1) * TILE - POGO_HEIGHT
    return steer .. (low and player.state ~= "attack" and " down attack" or " jump")
  end)
end

---Walks onto a spring, and steers for a column once it has thrown him up to a row.
function Pilot:spring(column, row)
  local spring, thrown = self.t.room:all("spring")[1], false
  self:pursue("spring to " .. column, function(player)
    thrown = thrown or spring.state == "bounce"
    if not thrown then
      return self:toward(spring.x)
    elseif player.state == "ledge_climb" then
      return "up"
    end
    local clear = player.y < (row + 3) * TILE
    return not (player.grounded and player.vy >= 0)
      and self:toward(clear and middle(column) or spring.x, 6)
  end)
end

---Swims through each { column, row } in turn.
function Pilot:swim(...)
  for _, place in ipairs { ... } do
    self:pursue("swim to " .. place[1], function(player)
      local steer, gap = self:toward(middle(place[1]), 6), place[2] * TILE - player.y
      if steer ~= "" or math.abs(gap) > TILE // 2 then
        return steer .. (gap > 2 and " down" or gap < -6 and " up" or "")
      end
    end)
  end
end

---Cuts at a named wall until it is gone.
function Pilot:demolish(name)
  self:pursue("break " .. name, function(_, tick)
    local wall = self.t.room:get(name)
    return wall and self:strike(wall, tick)
  end)
end

---Waits where he is for the flyer, and cuts it down.
function Pilot:swat()
  self:pursue("swat the flyer", function(player, tick)
    local flyer = self.t.room:all("flyer")[1]
    if not flyer or flyer.hp <= 0 then
      return nil
    end
    local dx, dy = flyer.x - player.x, flyer.y - (player.y - player.h / 2)
    local swing = tick % 2 == 0 and dx * dx + dy * dy < (SWORD_REACH + 8) ^ 2 and " attack" or ""
    local turn = dx * player.facing < 0 and self:toward(flyer.x, 0) or ""
    return (-dy > math.abs(dx) and "up" or turn) .. swing
  end)
end

function Pilot:climb_ladder(column, row)
  self:run(column)
  self:pursue("climb to " .. row, function(player)
    return not (player.grounded and player.y <= row * TILE) and "up"
  end)
end

---Jumps straight up from plank to plank, until he stands on a row of a room.
function Pilot:hop_up(room, row)
  self:pursue("hop up to " .. room, function(player, tick)
    local there = self.t.room.id == room and player.grounded and player.y <= row * TILE
    return not there and ((player.vy < 0 or tick % 2 == 0) and "jump" or "")
  end)
end

---Climbs the wall on one side until he stands at a row or above it.
function Pilot:scale(side, row)
  self:pursue("scale to " .. row, function(player, tick)
    if player.grounded then
      return player.y > row * TILE and side .. (tick % 2 == 0 and " jump" or "")
    end
    return side .. " grab up" .. (player.vy < 0 and " jump" or "")
  end)
end

---Climbs the left wall to a row, and kicks off it for a column.
function Pilot:kick_off(row, column)
  self:pursue("climb to " .. row, function(player)
    return player.y > row * TILE and "left grab up"
  end)
  self.t:hold("right jump")
  self:pursue("kick off for " .. column, function(player)
    return not player.grounded and self:toward(middle(column), 6) .. " jump"
  end)
end

---Stands where a lift comes down, until it has taken him up to a row.
function Pilot:ride_up(column, row)
  self:pursue("ride up to " .. row, function(player, tick)
    local foe = self:foe_nearby()
    if player.grounded and player.y <= row * TILE then
      return nil
    end
    return foe and self:strike(foe, tick) or self:toward(middle(column), 6)
  end)
end

---Waits for a lift to arrive at a column and row, so that all of its rest there is still to come.
function Pilot:await(name, column, row)
  local lift, x, moving = self.t.room:get(name), self.t.player.x, false
  self:pursue("meet the lift " .. name, function(player, tick)
    local foe, was_moving = self:foe_nearby(), moving
    local there = math.abs(lift.x - middle(column)) < 2 and math.abs(lift.y - row * TILE) <= TILE
    local riding = player.y == lift.y - lift.h and math.abs(player.x - lift.x) < lift.w / 2
    moving = math.abs(lift.vx) + math.abs(lift.vy) > 1
    if foe and not riding then
      return self:strike(foe, tick)
    end
    return not (there and was_moving and not moving) and (riding and "" or self:toward(x, 6))
  end)
end

return Pilot
