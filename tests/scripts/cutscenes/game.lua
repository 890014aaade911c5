return { start = "stage", saved = { coins = 0 } }
