local note = require "note"

return {
  extends = "middle",
  setup = note "junior setup",
  init = note "junior init",
  on_hurt = note "junior hurt",
  on_ask = note "junior ask",
}
