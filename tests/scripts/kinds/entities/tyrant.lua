return {
  extends = "boss",
  init = function(self)
    self.hp_at_init, self.hp = self.max_hp, 90
  end,
  on_death = require "note" "death",
}
