-- The brain follows points, not entities. This keeps a point on each entity that a camera follows.
local native = require "native"

local targets = {}

-- A shorter teleport, such as the end of a ledge climb, is eased over like any other move.
local SHORTEST_WARP = 48

---@type { list: { entity: corbel.Entity, handle: integer }[] }
local kept = corbel.keep("kit.director.targets", { list = {} })

---@param entity corbel.Entity a live one
---@return integer handle
function targets.of(entity)
  for _, target in ipairs(kept.list) do
    if target.entity == entity then
      return target.handle
    end
  end
  local handle = native.camera_add_target(entity)
  table.insert(kept.list, { entity = entity, handle = handle })
  return handle
end

---Moves each point to its entity. Cameras warp with one that has teleported.
---@param player? corbel.Entity
---@return boolean player_warped
function targets.update(player)
  local list, player_warped = kept.list, false
  for index = #list, 1, -1 do
    local entity, handle = list[index].entity, list[index].handle
    if not entity:alive() then
      native.camera_remove_target(handle)
      table.remove(list, index)
    elseif native.camera_track(handle, entity, SHORTEST_WARP) and entity == player then
      player_warped = true
    end
  end
  return player_warped
end

return targets
