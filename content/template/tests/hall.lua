-- `corbel test` runs each of these tests in a fresh game, with no window.
---@type table<string, fun(t: corbel.Test)>
local tests = {}

tests["a jump reaches the first platform"] = function(t)
  t:start("hall")
  t:hold_until("right", function()
    return t.player.x > 100
  end)
  t:hold("right jump", 25)
  t:wait_until(function()
    return t.player.grounded
  end)
  t:equal(t.player.y, 208)
end

tests["the hopper hops"] = function(t)
  t:start("hall")
  local hopper = assert(t.room:get("hopper"))
  t:wait_until(function()
    return hopper.state == "hop" and not hopper.grounded
  end, 120)
end

return tests
