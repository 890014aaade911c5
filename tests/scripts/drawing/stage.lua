-- Starts an empty room that the view fits exactly, so that room and screen coordinates agree.
return function(t, room, settings)
  t:start(room or {}, settings)
  if t.room.player then
    t.room.player.gravity = 0
    t.room.player:set_look { visible = false }
  end
end
