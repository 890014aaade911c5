return { start = "heap" }
