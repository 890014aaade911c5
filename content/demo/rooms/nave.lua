---@type corbel.Room
return { caption = "The Nave", weather = "dust" }
