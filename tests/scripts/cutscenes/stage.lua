-- A room of 960 by 272, whose floor's top is at y = 240. The player starts at x = 72.
return function(cutscenes)
  local open = "#" .. ("."):rep(58) .. "#\n"
  return {
    tiles = open:rep(14) .. "#...P" .. ("."):rep(54) .. "#\n" .. (("#"):rep(60) .. "\n"):rep(2),
    cutscenes = cutscenes,
  }
end
