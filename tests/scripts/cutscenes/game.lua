return { start = "wings", saved = { coins = 0 } }
