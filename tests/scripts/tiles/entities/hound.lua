return require("kit.enemies").kind {
  w = 12,
  h = 12,
  chase_speed = 100,
  initial = "chase",
  states = { chase = { { "no_path", "aim" } }, aim = { { "done", "stand" } }, stand = {} },
}
