return { start = "hall" }
