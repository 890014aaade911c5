-- The camera's brain follows points, not entities. This keeps a point on each entity that a camera
-- follows.
local native = require "native"
local owners = require "runtime.owners"

local targets = {}

---@type { list: { entity: corbel.Entity, handle: integer }[] }
local kept = corbel.keep("kit.director.targets", { list = {} })

---@param entity corbel.Entity a live one
---@return integer handle
function targets.of(entity)
  local list = kept.list
  for index = 1, #list do
    if list[index].entity == entity then
      return list[index].handle
    end
  end
  local handle = native.camera_add_target(entity)
  table.insert(kept.list, { entity = entity, handle = handle })
  return handle
end

---Moves each point to its entity. Cameras warp with one that has teleported. The point of a
---removed entity stays for as long as a camera uses it, or a group being blended out would jump.
---@param player? corbel.Entity
---@return number player_warp in pixels
function targets.update(player)
  local list, player_warp = kept.list, 0
  for index = #list, 1, -1 do
    local entity, handle = list[index].entity, list[index].handle
    if owners.find(entity) then
      local warp = native.camera_track(handle, entity)
      player_warp = entity == player and warp or player_warp
    elseif not native.camera_followed(handle) then
      native.camera_remove_target(handle)
      table.remove(list, index)
    end
  end
  return player_warp
end

return targets
