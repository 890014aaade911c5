return { extends = "pickup", once = true, init = function() end }
