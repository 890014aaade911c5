-- Plays against the kit's boss by looking at the room, as a person would.
local duel = {}

local SWORD_RANGE, SWING_TIME = 44, 0.5

local function towards(dx)
  return dx < 0 and "left" or "right"
end

---Runs from a place, unless a wall is near on that side.
local function flee(player, x)
  local way = player.x < x and -1 or 1
  local cornered = corbel.physics.raycast(player.x, player.y - 8, x + way * 72, player.y - 8)
  return towards(cornered and -way or way)
end

local function dodge_spells(room, player)
  for _, wave in ipairs(room:all("shockwave")) do
    local gap = (player.x - wave.x) * wave.facing
    if gap > -12 and gap < 52 then
      return "jump"
    end
  end
  for _, orb in ipairs(room:all("orb")) do
    if math.abs(orb.mark.x - player.x) < 26 then
      return flee(player, orb.mark.x)
    end
  end
  return room:all("orb")[1] and ""
end

local function dodge_boss(boss, player)
  local ahead = (player.x - boss.x) * boss.facing
  if boss.state == "slash_windup" or boss.state == "slash" and boss:state_time() < 0.05 then
    return ahead > -8 and towards(-boss.facing) or ""
  elseif boss.state == "charge_windup" then
    return ahead > -16 and ahead < 80 and towards(-boss.facing) or ""
  elseif boss.state == "charge" then
    return ahead > -16 and ahead < 90 and "jump" or ""
  elseif boss.state == "leap" then
    return math.abs(player.x - boss.mark.x) < 70 and flee(player, boss.mark.x) or ""
  elseif boss.state == "leap_windup" or boss.state == "roar" or boss.state == "dodge" then
    return ""
  end
end

---The actions to hold in the next tick.
function duel.actions(room, boss)
  local player, tapping = room.player, corbel.tick() % 2 == 0
  if room:playing() then
    return tapping and "interact" or ""
  end
  local dodge = dodge_spells(room, player) or dodge_boss(boss, player)
  if dodge then
    return dodge
  end
  local dx = boss.x - player.x
  if math.abs(dx) > SWORD_RANGE or dx * player.facing < 0 then
    return towards(dx)
  end
  local open = boss.state ~= "approach"
    and (boss.state ~= "idle" or boss:state_time() < SWING_TIME / 2)
  return open and tapping and "attack" or ""
end

return duel
