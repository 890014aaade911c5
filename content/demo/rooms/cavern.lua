---@type corbel.Room
return { caption = "The Hollow", weather = "spores" }
