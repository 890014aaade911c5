return { tiles = ("."):rep(59) .. "P\n" .. ("#"):rep(60) }
