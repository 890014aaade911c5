return { extends = "lamp", glow = 9, states = { blink = {} } }
