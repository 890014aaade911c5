local Pilot = require "tests.support.pilot"
local route = require "tests.support.route"

local function any_in_state(t, kind, state)
  for _, entity in ipairs(t.room:all(kind)) do
    if entity.state == state then
      return true
    end
  end
end

-- What the way through must include, each with its room.
local SIGHTS = {
  { "orchard", "a spring", "spring", "bounce" },
  { "orchard", "a wall to break", "breakable", "cracked" },
  { "cavern", "a flyer", "flyer", "hurt" },
  { "cavern", "the flooded passage", "player", "swim" },
  { "nave", "a spring", "spring", "bounce" },
  { "roofs", "crumbling ledges", "crumble", "gone" },
  { "tower", "a crumbling ledge", "crumble", "shaking" },
}

return {
  ["the demo can be finished, from the title to the ending, through input alone"] = function(t)
    local seen = {}
    local pilot = Pilot.new(t, function()
      for _, sight in ipairs(SIGHTS) do
        if sight[1] == t.room.id and not seen[sight] then
          seen[sight] = any_in_state(t, sight[3], sight[4])
        end
      end
    end)
    for _, leg in ipairs(route) do
      t:equal(t.room.id, leg.room, "the room")
      leg.play(pilot)
    end
    t:equal(t.room.id, "ending")
    t:ok(t.game.saved.found_vault, "the secret")
    t:equal(t.game.saved.gift, "bread")
    for _, sight in ipairs(SIGHTS) do
      t:ok(seen[sight], ("%s in the %s"):format(sight[2], sight[1]))
    end
    t:wait(400)
    pilot:tap("jump")
    t:wait_until(function()
      return t.room.id == "title"
    end)
  end,
}
