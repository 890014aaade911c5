-- How the pilot fights the boss: out of the way of what is coming, and otherwise at him.
local ARENA_MIDDLE = 352
local CLEAR_OF_A_LANDING, CLEAR_OF_AN_ORB, UNDER_THE_HAMMER, ROOM_TO_JUMP = 76, 26, 36, 90

local function side(sign)
  return sign < 0 and "left" or "right"
end

---Whether something that moves along the floor is about to arrive.
local function incoming(player, thing, distance)
  local ahead = (player.x - thing.x) * thing.facing
  return ahead > -14 and ahead < distance
end

---Puts a distance between the player and a place, by the nearer way unless a wall is there.
local function keep_off(player, x, distance)
  if math.abs(player.x - x) >= distance then
    return ""
  end
  local cornered = math.abs(x - ARENA_MIDDLE) > 280 - distance
  return side(cornered and ARENA_MIDDLE - x or player.x - x)
end

return function(pilot, boss, tick)
  local room, player, state = pilot.t.room, pilot.t.player, boss.state
  local must_jump = state == "charge" and incoming(player, boss, 96)
  for _, wave in ipairs(room:all("shockwave")) do
    must_jump = must_jump or incoming(player, wave, 52)
  end
  if must_jump then
    return (not player.grounded or tick % 2 == 0) and "jump" or ""
  end
  for _, orb in ipairs(room:all("orb")) do
    if math.abs(player.x - orb.mark.x) < CLEAR_OF_AN_ORB then
      return side(ARENA_MIDDLE - orb.mark.x)
    end
  end
  if room:all("orb")[1] or state == "roar" or state == "approach" or state == "charge" then
    return ""
  elseif state == "leap" then
    return keep_off(player, boss.mark.x, CLEAR_OF_A_LANDING)
  elseif state == "slash_windup" or state == "slash" then
    return incoming(player, boss, UNDER_THE_HAMMER) and "" or pilot:toward(boss.x, UNDER_THE_HAMMER)
  elseif state:find("^toll") or state == "ringing" or state == "charge_windup" then
    return keep_off(player, boss.x, ROOM_TO_JUMP)
  end
  return pilot:strike(boss, tick)
end
