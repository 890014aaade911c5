local sky = (("."):rep(30) .. "\n"):rep(15)

return { tiles = sky .. "P\n" .. ("#"):rep(30), position = { x = 0, y = 0 } }
