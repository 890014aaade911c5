local grades = require "grades"

---@type corbel.Room
return { weather = "spores", effects = grades.well }
