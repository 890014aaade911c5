return { corbel = "0.2", start = "yard", player = { hp = 500 } }
