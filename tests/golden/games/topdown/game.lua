return { start = "court", background = "#2a2f45" }
