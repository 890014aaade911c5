local grades = require "grades"

---@type corbel.Room
return { weather = "leaves", effects = grades.wilds }
