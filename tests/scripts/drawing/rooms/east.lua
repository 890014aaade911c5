local sky = (("."):rep(30) .. "\n"):rep(15)

return { tiles = sky .. "P\n" .. ("#"):rep(30), position = { x = 480, y = 0 } }
