local duel = require "duel"

local function meet(t)
  t:start("arena")
  t:hold_until("right", function()
    return t.room:playing()
  end)
  return t.room:get("boss")
end

return {
  ["he is beaten through input alone"] = function(t)
    local boss = meet(t)
    for _ = 1, 6000 do
      t:hold(boss:alive() and duel.actions(t.room, boss) or "", boss:alive() and 1 or 0)
    end
    t:equal(t.room.saved.boss_defeated, true)
  end,
}
