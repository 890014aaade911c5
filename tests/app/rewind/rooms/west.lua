return require("arena")("east", "patroller")
