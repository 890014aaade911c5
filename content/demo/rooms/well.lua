---@type corbel.Room
return { weather = "spores" }
