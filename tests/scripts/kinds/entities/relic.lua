local note = require "note"

return { extends = "pickup", once = true, init = note "init", on_touch = note "touch" }
