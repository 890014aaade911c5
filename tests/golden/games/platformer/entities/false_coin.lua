-- Its on_touch replaces the pickup's, so it is never collected.
local note = require "note"

return {
  extends = "pickup",
  on_touch = function()
    note("false_coin", "touched")
  end,
}
