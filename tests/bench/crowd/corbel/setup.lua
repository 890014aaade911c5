-- The benchmark replaces this file in its copy of the game.
return { kind = "walker", count = 1000, replaced_each_tick = 0, speed = 60, every = 1, ticks = 360 }
