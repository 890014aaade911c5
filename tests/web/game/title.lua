return { text = "Page test" }
