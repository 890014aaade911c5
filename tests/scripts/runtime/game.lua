return { start = "empty" }
