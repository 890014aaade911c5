local function player_count(t)
  return #t.room:all("player")
end

local FLOOR = { tiles = "......\n......\n.P....\n######" }

return {
  ["a player who is put out of the room's field stays behind"] = function(t)
    t:start(FLOOR)
    local old = t.player
    t.room.player = nil
    t.room:go("test", { fade = 0 })
    t:wait(2)
    t:equal(player_count(t), 1)
    t:ok(t.player:alive() and not old:alive())
  end,

  ["a test can see that a room has no player"] = function(t)
    t:start { player = false }
    t:equal(t.player, nil)
  end,

  ["fields with the names of methods do not disturb the engine"] = function(t)
    t:start(FLOOR)
    local player = t.player
    player.alive, player.box, player.teleport, player.hurt = true, {}, 3, false
    t.room:go("test", { x = 60, y = 48, fade = 0 })
    t:wait(2)
    t:equal(t.player.x, 60)
  end,

  ["a place given without names is refused"] = function(t)
    t:start(FLOOR)
    local _, message = pcall(t.room.spawn, t.room, "dummy", { 350, 240 })
    t:ok(tostring(message):find("fields by name"))
  end,

  ["a spawn that fails leaves nothing behind"] = function(t)
    t:start(FLOOR)
    for kind, fields in pairs { dummy = { w = -1 }, lift = { points = 5 }, player = {} } do
      fields.x, fields.y = 60, 48
      t:ok(not pcall(t.room.spawn, t.room, kind, fields))
    end
    t:wait(1)
    t:equal(t.room:all(), { t.player })
    t:equal(corbel.physics.overlap { x = -99, y = -99, w = 999, h = 999 }, { t.player })
  end,

  ["a sprite that holds itself is refused"] = function(t)
    t:start(FLOOR)
    local clips = {}
    clips.a, clips.b = clips, clips
    t:fails(function()
      t.player:set_sprite { sheet = "kit:hero.json", clips = clips }
    end, "inside itself")
  end,
}
