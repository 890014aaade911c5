---@type corbel.Room
return { caption = "The Orchard", weather = "leaves" }
