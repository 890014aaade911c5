return require("stage")()
