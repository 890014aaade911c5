-- The kit's player, kept inside the rooms: outdoors he could otherwise climb out over a wall.
---@type corbel.Kind
return { extends = "player", body = { confined = true } }
