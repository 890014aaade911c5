return { start = "flat" }
