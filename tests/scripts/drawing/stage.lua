-- Starts an empty room that the view fits exactly, so that room and screen coordinates agree.
return function(t, room, settings)
  t:start(room or {}, settings)
  t.player.gravity = 0
  t.player:set_look { visible = false }
end
