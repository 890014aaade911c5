---@type corbel.Room
return { caption = "The Tower", weather = "dust" }
