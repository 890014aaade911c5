return { start = "hall", saved = { coins = 0 } }
