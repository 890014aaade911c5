local rooms = require "runtime.rooms"

return {
  ["reset forgets every room, the game and the kit's progress"] = function(t)
    t:start()
    t.room.saved.seen, t.game.saved.coins, t.game.saved.extra = true, 5, 1
    corbel.keep("kit.progress").extra = 1
    rooms.request { room = "plain", how = "door" }
    t:wait()
    t.room.saved.seen = true
    corbel.save.reset()
    t:equal(t.game.saved, { coins = 0 })
    t:equal(t.room.saved, { seen = false })
    t:equal(corbel.keep("kit.progress").extra, nil)
    rooms.request { room = "hall", how = "door" }
    t:wait()
    t:equal(t.room.saved, { seen = false })
  end,

  ["a function is refused even where no file is written"] = function(t)
    t.game.saved.coins = print
    t:fails(corbel.save.write, "saved.coins is a function")
  end,
}
