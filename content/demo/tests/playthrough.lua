local Pilot = require "tests.support.pilot"
local route = require "tests.support.route"

return {
  ["the demo can be finished, from the title to the ending, through input alone"] = function(t)
    local pilot = Pilot.new(t)
    for _, leg in ipairs(route) do
      t:equal(t.room.id, leg.room, "the room")
      leg.play(pilot)
    end
    t:equal(t.room.id, "ending")
    t:ok(t.game.saved.found_vault, "the secret")
    t:wait(400)
    pilot:tap("jump")
    t:wait_until(function()
      return t.room.id == "title"
    end)
  end,
}
