local grades = require "grades"

---@type corbel.Room
return { weather = "dust", effects = grades.cloister }
