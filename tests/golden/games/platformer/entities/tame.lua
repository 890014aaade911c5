-- Its hooks replace the patroller's, so it does no harm and a hit does not throw it.
local note = require "note"

return {
  extends = "patroller",
  hp = 20,
  on_touch = function() end,
  on_hurt = function(self, hit)
    note("tame", "hurt", hit.damage, self.hp)
  end,
  on_death = function()
    note("tame", "plays dead")
  end,
}
