---@type corbel.Room
return { caption = "The Roofs", weather = "leaves" }
