---@type corbel.Room
return { weather = "dust" }
