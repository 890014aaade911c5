local driver = require "driver"

local probe = {
  sprite = "kit:hero.json",
  hp = 30,
  damage = 1,
  body = { layer = "enemy" },
  initial = "idle",
  states = { idle = { exit = driver.hook("state exit") }, other = {} },
  init = driver.hook("init"),
  draw = driver.hook("entity draw"),
  on_touch = driver.hook("touch"),
  on_death = driver.hook("death"),
}

return require("spoiled").apply("kind", probe)
