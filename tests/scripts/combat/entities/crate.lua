return { w = 16, h = 16 }
