return { extends = "topdown", speed = 112 }
