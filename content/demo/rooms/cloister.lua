---@type corbel.Room
return { caption = "The Cloister", weather = "dust" }
