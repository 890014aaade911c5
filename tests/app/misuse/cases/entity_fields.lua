-- Scripts that overwrite the fields of the player and of each of the kit's kinds.
local modules = require "runtime.modules"
local owners = require "runtime.owners"
local scribbles = require "scribbles"

local BODY = { "x", "y", "vx", "vy", "w", "h", "facing", "grounded", "wall", "gravity", "max_fall" }
local VALUES = { NaN = true, ["1e300"] = true, ["a removed entity"] = true }

local function data_fields(entity)
  local fields = {}
  for _, source in ipairs { entity, owners.of(entity).def } do
    for key, value in pairs(source) do
      fields[#fields + 1] = type(value) ~= "function" and key or nil
    end
  end
  return fields
end

return function(world)
  local batches = {
    scribbles(world, "probe", world.probe, BODY),
    scribbles(world, "player", world.player, BODY),
    scribbles(world, "player", world.player, data_fields(world.player), VALUES),
  }
  for _, kind in ipairs(modules.names_in("corbel/kit/kinds")) do
    if kind ~= "player" then
      local entity = world.room:spawn(kind, { x = 110, y = 64 })
      batches[#batches + 1] = scribbles(world, kind, entity, data_fields(entity), VALUES)
    end
  end
  return batches
end
