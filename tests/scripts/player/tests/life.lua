local drive = require "drive"
local input = require "runtime.input"

local SPIKES = { { "^", 13, 9, 2 } }

local function log_events(t)
  local log = {}
  for _, name in ipairs { "player_died", "player_respawned" } do
    t.game:listen(name, function(_, who)
      t:equal(who, t.player)
      log[#log + 1] = name
    end)
  end
  return log
end

local tests = {}

tests["a hit throws him and holds control for 0.2 s; then he is briefly invulnerable"] = function(t)
  local player = drive.start(t)
  player:hurt { damage = 10, direction = -1 }
  t:equal({ player.state, player.hp, player.vx, player.facing }, { "hurt", 90, -120, 1 })
  while player.state == "hurt" do
    t:equal(player.vx, -120)
    t:ok(player:state_time() < 0.2)
    t:hold("right")
  end
  t:equal({ player.state, player.vx }, { "in_air", 160 })
  t:wait(40)
  t:equal(player:hurt { damage = 10 }, false)
  t:wait(10)
  t:equal(player:hurt { damage = 10 }, true)
end

tests["landing gives control back early"] = function(t)
  local player = drive.start(t, nil, { hurt_time = 5 })
  player:hurt { damage = 1 }
  drive.reach(t, "", "idle", 40)
end

tests["a hit on a wall, a ledge or in a dash gives him his weight back"] = function(t)
  local player = drive.start(t, drive.LEDGE, { invulnerable_time = 0 })
  for actions, state in pairs {
    grab = "wall_grab",
    ["grab up"] = "ledge_climb",
    ["up dash"] = "dash",
  } do
    player:teleport(drive.TOUCHING, drive.FLOOR)
    player.facing = 1
    drive.reach(t, actions, state)
    player:hurt { damage = 1 }
    t:equal({ player.state, player.gravity, player.h }, { "hurt", 785, 26 })
    drive.reach(t, "", "idle")
  end
end

tests["spikes kill, he ignores input, and he is back whole after 1.5 s"] = function(t)
  local player = drive.start(t, SPIKES, nil, { vars = { touched = false } })
  local log = log_events(t)
  t.room.vars.touched = true
  drive.reach(t, "right", "dead")
  t:equal({ player.hp, log }, { 0, { "player_died" } })
  local x = player.x
  t:hold_until("left jump dash", function()
    return player:state_time() > 1.5 - 1 / 60
  end)
  t:equal({ player.state, player.x }, { "dead", x })
  drive.step(t, "", "idle")
  t:equal({ player.x, player.y, player.hp, t.room.vars.touched }, { 168, drive.FLOOR, 100, false })
  t:equal(log, { "player_died", "player_respawned" })
  drive.reach(t, "right", "dead")
end

tests["spikes kill through the mercy after a hit, but not the invulnerable"] = function(t)
  local player = drive.start(t, SPIKES)
  player.invulnerable = true
  t:hold("right", 40)
  player.invulnerable = nil
  player:hurt { damage = 1, knockback = 0 }
  drive.reach(t, "left", "dead", 30)
end

tests["a weak hazard only hurts"] = function(t)
  local player = drive.start(t, SPIKES, { hazard_damage = 15 })
  drive.reach(t, "right", "hurt")
  t:wait(30)
  t:equal(player.hp, 85)
end

tests["a pit kills even the invulnerable"] = function(t)
  local player = drive.start(t, { { ".", 12, 10, 6 } })
  player.invulnerable = true
  t:hold("right", 15)
  drive.reach(t, "", "dead")
  drive.reach(t, "", "idle")
  t:equal({ player.x, player.y, player.vy }, { 168, drive.FLOOR, 0 })
end

tests["a closing solid crushes him"] = function(t)
  local player = drive.start(t)
  t.room:spawn("lift", { x = 168, y = 120, one_way = false, to_y = 40, wait = 0 })
  drive.reach(t, "", "dead")
  drive.reach(t, "", "idle")
  t:equal({ player.x, player.y, player.h }, { 168, drive.FLOOR, 26 })
end

tests["he comes back at the last checkpoint, in its room"] = function(t)
  local player = drive.start(t)
  t:equal(t.game:checkpoint(), nil)
  t.room:spawn("checkpoint", { x = 240, y = drive.FLOOR })
  t:hold("right", 60)
  t:equal(t.game:checkpoint(), { room = "test", x = 240, y = drive.FLOOR })
  t.room:go("flat", { fade = 0 })
  t:wait(2)
  player:hurt { damage = 100 }
  drive.reach(t, "", "idle")
  t:equal({ t.room.id, player.x }, { "test", 240 })
end

tests["a door leaves him at rest, and stands in for a checkpoint until he has one"] = function(t)
  local player = drive.start(t)
  t:hold("dash", 2)
  t.room:go("flat", { x = 100, y = 160, fade = 0 })
  t:wait(1)
  t:equal({ player.state, player.x, player.vx, player.gravity }, { "idle", 100, 0, 785 })
  t:hold("right", 20)
  t.game:respawn()
  t:wait(1)
  t:equal({ t.room.id, player.x }, { "flat", 100 })
end

tests["at an edge he keeps his state and speed"] = function(t)
  t:start("west")
  local player = t.player
  t:hold("right", 5)
  t:hold_until("right dash", function()
    return t.room.id == "east"
  end, 12)
  t:equal({ t.player, player.state, player.vx }, { player, "dash", 400 })
  drive.reach(t, "", "idle")
  t:equal(player.x, 40 + 13 + 80 - 96)
end

tests["setting hp to 0 kills, and a script can revive him"] = function(t)
  local player = drive.start(t)
  local log = log_events(t)
  player.hp = 0
  drive.step(t, "", "dead")
  player.hp = 5
  player:set_state("idle")
  t:hold("right", 120)
  t:equal({ player.hp, log }, { 5, { "player_died", "player_respawned" } })
end

tests["a saved checkpoint is where the game starts"] = function(t)
  corbel.keep("kit.progress").checkpoint = { room = "east", x = 50, y = 48 }
  t:start()
  t:equal({ t.room.id, t.player.x }, { "east", 50 })
end

tests["unless resume is false"] = function(t)
  corbel.keep("kit.progress").checkpoint = { room = "east", x = 50, y = 48 }
  t:start(nil, { player = { resume = false } })
  t:equal(t.room.id, "flat")
  t.game:respawn()
  t:wait(1)
  t:equal({ t.room.id, t.player.x }, { "east", 50 })
end

for name, checkpoint in pairs {
  ["in a room that is gone"] = { room = "gone", x = 1, y = 1 },
  ["with no number"] = { room = "east", x = "left", y = 1 },
  ["that is no table"] = 7,
} do
  tests["a saved checkpoint " .. name .. " is ignored"] = function(t)
    local progress = corbel.keep("kit.progress")
    progress.checkpoint, progress.abilities = checkpoint, "damaged"
    t:start()
    drive.step(t, "dash", "dash")
    t:equal({ t.room.id, t.game:checkpoint() }, { "flat" })
  end
end

tests["while his input is borrowed he stands still, and presses are not kept"] = function(t)
  local player = drive.start(t)
  t:hold("right", 3)
  local x = player.x
  input.borrow("test", true)
  t:equal(drive.states(t, "right jump dash attack", 3), { idle = true })
  input.borrow("test", false)
  t:equal(drive.states(t, "", 10), { idle = true })
  t:equal(player.x, x)
end

tests["a room can do without him"] = function(t)
  t:start(drive.room(nil, { player = false }))
  t:hold("right jump", 5)
  t:equal(t.room:all("player"), {})
  t.room:go("flat", { fade = 0 })
  t:wait(2)
  drive.step(t, "jump", "jump")
end

tests["in a room with no level he does not fall out"] = function(t)
  t:start {}
  t:equal(drive.states(t, "", 200).dead, nil)
  t:equal(t.player.y, 270)
end

tests["a second player is refused"] = function(t)
  drive.start(t)
  t:fails(function()
    t.room:spawn("player", { x = 100, y = 100 })
  end, "there is a player already")
end

tests["a checkpoint that the room no longer reaches gives way to the room's start"] = function(t)
  local player = drive.start(t)
  for _, spot in ipairs { { 900, 160 }, { -40, 160 }, { 300, 464 } } do
    t.game:set_checkpoint(spot[1], spot[2])
    player:hurt { damage = 100 }
    t:wait(100)
    t:equal({ player.x, player.y, player.state }, { 168, drive.FLOOR, "idle" })
  end
end

return tests
