return { extends = "lift", to_x = 60, wait = 0, init = function() end }
