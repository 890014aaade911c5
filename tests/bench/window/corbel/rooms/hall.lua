return { tiles = "#.P.#\n#####" }
