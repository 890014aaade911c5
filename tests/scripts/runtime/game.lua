return { start = "test" }
