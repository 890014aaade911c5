-- The benchmark replaces this file in its copy of the game.
return { enemies = 200, bullets = 0, ticks = 360 }
