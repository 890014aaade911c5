return { corbel = "0.2", start = "hall" }
