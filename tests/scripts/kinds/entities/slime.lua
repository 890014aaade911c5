return require("kit.enemies").kind { states = { move = {} }, on_death = require "note" "death" }
