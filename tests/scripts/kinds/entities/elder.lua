local note = require "note"

return {
  gravity = 0,
  hp = 9,
  init = note "elder init",
  on_hurt = note "elder hurt",
  on_ask = note("elder ask", false),
}
