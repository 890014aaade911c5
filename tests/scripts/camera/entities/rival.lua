return { w = 20, h = 30, hp = 10 }
