return require("arena")("west", "archer")
