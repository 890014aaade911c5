local STOPS = { "blends", "palettes", "canvases", "grades", "bloom", "lake", "heat", "doors" }

return {
  ["running and jumping right visits every stop of the effects"] = function(t)
    t:start("blends")
    local visited = {}
    for _ = 1, 200 do
      if visited[#visited] ~= t.room.id then
        visited[#visited + 1] = t.room.id
        t:pixel(240, 135)
      end
      t:hold("right", 6)
      t:hold("right jump", 16)
    end
    t:equal(table.concat(visited, " "), table.concat(STOPS, " "))
  end,
}
