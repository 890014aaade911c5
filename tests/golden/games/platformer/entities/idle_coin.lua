-- Its init replaces the pickup's, so it neither shows its icon nor stays collected.
local note = require "note"

return {
  extends = "pickup",
  init = function(self)
    note("idle_coin", self.saved_as)
  end,
}
