return { saved = { seen = false } }
