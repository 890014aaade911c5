return { start = "maze" }
