local note = require "note"

return {
  w = 16,
  h = 12,
  gravity = 0,
  sprite = "kit:patroller.json",
  light = { radius = 80, color = "#ff0000" },
  palette = "warm",
  replaces = "the candle",
  refill = 3,
  init = function(self)
    note("lamp", self.light, self.palette, self.replaces, self.refill)
  end,
}
