---@type corbel.Room
return { caption = "The Gatehouse", weather = "dust" }
