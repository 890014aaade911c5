---@type corbel.Room
return { weather = "spores", cutscenes = { gift = require "gift" } }
