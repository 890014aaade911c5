-- How the pilot fights the boss: out of the way of what is coming, and otherwise at him.
local SAFE_DISTANCE, ARENA_MIDDLE = 64, 352

local function side(sign)
  return sign < 0 and "left" or "right"
end

---Whether something that moves along the floor is about to arrive.
local function incoming(player, thing, distance)
  local ahead = (player.x - thing.x) * thing.facing
  return ahead > -14 and ahead < distance
end

---Where the next blow from above will fall, if one is on its way.
local function marked_spot(room, boss)
  local orb = room:all("orb")[1]
  return boss.state == "leap" and boss.mark or orb and orb.mark
end

return function(pilot, boss, tick)
  local room, player = pilot.t.room, pilot.t.player
  local must_jump = boss.state == "charge" and incoming(player, boss, 90)
  for _, wave in ipairs(room:all("shockwave")) do
    must_jump = must_jump or incoming(player, wave, 52)
  end
  local spot = marked_spot(room, boss)
  if must_jump then
    return "jump"
  elseif spot then
    return math.abs(player.x - spot.x) < SAFE_DISTANCE and side(ARENA_MIDDLE - spot.x) or ""
  elseif boss.state:find("windup") then
    return incoming(player, boss, SAFE_DISTANCE + 16) and side(-boss.facing) or ""
  elseif boss.state == "approach" or boss.state == "roar" or boss.state == "dodge" then
    return ""
  end
  return pilot:strike(boss, tick)
end
