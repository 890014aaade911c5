return { start = "floors" }
