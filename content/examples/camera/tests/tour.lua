return {
  ["running right meets every camera, and the view never jumps on the way"] = function(t)
    local seen, room, before = {}, t.room, t:camera()
    for tick = 1, 8000 do
      t:hold(t.player.wall ~= 0 and tick % 30 < 20 and "right jump" or "right")
      local now = t:camera()
      seen[now.live] = true
      if t.room == room then
        t:near(now.x, before.x, 30, "x in " .. room.id)
        t:near(now.y, before.y, 30, "y in " .. room.id)
      end
      room, before = t.room, now
      if seen.cutscene then
        break
      end
    end
    for name in
      ("follow steps calm wary vista close boss track tilted handheld level cutscene"):gmatch("%S+")
    do
      t:ok(seen[name], name)
    end
  end,
}
