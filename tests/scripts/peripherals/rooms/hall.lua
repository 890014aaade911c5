return { music = "kit:sounds/roar.wav", saved = { seen = false } }
