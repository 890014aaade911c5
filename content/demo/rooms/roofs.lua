---@type corbel.Room
return { weather = "leaves" }
