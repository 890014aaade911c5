return { start = "arena" }
