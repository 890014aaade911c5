return { start = "test", background = "#000" }
