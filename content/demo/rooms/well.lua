---@type corbel.Room
return { caption = "The Dry Well", weather = "spores" }
