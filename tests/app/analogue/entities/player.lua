return { extends = "topdown" }
