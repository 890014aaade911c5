---@type corbel.Room
return { caption = "The Belfry", weather = "dust" }
