-- The kit's player with a lantern, kept inside the rooms: outdoors he could otherwise climb out
-- over a wall.
---@type corbel.Kind
return {
  extends = "player",
  body = { confined = true },

  light = { radius = 104, color = "#a88058", flicker = 0.1, bands = 10 },
}
