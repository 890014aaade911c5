local note = require "note"

return {
  extends = "elder",
  replaces = { "on_hurt" },
  setup = note "middle setup",
  init = note "middle init",
  on_hurt = note "middle hurt",
}
