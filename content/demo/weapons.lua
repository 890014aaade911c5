-- The player's sword, before and after the Porter's whetstone.

---One quick cut that moves, aims and bounces.
---@param damage number
---@return corbel.Weapon
local function sabre(damage)
  return {
    {
      clip = "slash",
      damage = damage,
      time = 0.25,
      hit_at = 0.033,
      hit_for = 0.2, -- twice the kit's, so that an early cut still bounces off the spikes
      reach = 19,
      move = 1,
      aim = true,
      bounce = 280,
      cancel = true,
    },
  }
end

return { sabre = sabre(8), keen_sabre = sabre(10) }
