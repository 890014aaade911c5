local STOPS = { "lantern", "torches", "cones", "bands", "shutters", "glow", "chapel", "vault" }

---@param t corbel.Test
---@return integer darkest
---@return integer brightest of some pixels across the room
local function extremes(t)
  local darkest, brightest = math.huge, 0
  for x = 20, 460, 20 do
    local color = tonumber(t:pixel(x, 50 + x * 7 % 150):sub(2), 16)
    local sum = (color >> 16) + (color >> 8 & 255) + (color & 255)
    darkest, brightest = math.min(darkest, sum), math.max(brightest, sum)
  end
  return darkest, brightest
end

return {
  ["running right visits every stop of the lights, each with light and shade"] = function(t)
    for _, id in ipairs(STOPS) do
      t:hold_until("right", function()
        return t.room.id == id and t.player.x > 240
      end)
      local darkest, brightest = extremes(t)
      t:ok(brightest > 2 * darkest, id)
    end
  end,
}
