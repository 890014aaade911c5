-- Runs and jumps after the player whenever there is a path, and rests after a bite.
return require("kit.enemies").kind {
  extends = "patroller",
  chase_speed = 90,
  jump_speed = 290,
  touch_damage = 5,
  initial = "chase",
  states = {
    chase = {
      use = "chase",
      update = function(self)
        self:play(self.vx == 0 and "idle" or "move")
      end,
      { "done", "idle" },
    },
    idle = { { "done", "chase" } },
    hurt = { { "done", "chase" } },
  },
}
