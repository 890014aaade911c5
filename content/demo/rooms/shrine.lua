local grades = require "grades"

---@type corbel.Room
return { weather = "spores", effects = grades.caves, cutscenes = { gift = require "gift" } }
