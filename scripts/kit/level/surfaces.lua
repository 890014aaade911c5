-- Floors with the tile properties `friction` and `conveyor`.
local editions = require "runtime.editions"
local native = require "native"
local public = require "runtime.public"

---@type runtime.System
local surfaces = {}

local in_force = false

function surfaces.configure()
  in_force = editions.has("tile_property", "friction") and editions.has("tile_property", "conveyor")
end

function surfaces.move(dt)
  if in_force then
    native.tile_surfaces_step(dt)
  end
end

---@param entity corbel.Entity
---@return number friction
---@return number conveyor
local function surface(entity)
  local friction, conveyor = native.tile_surface(entity)
  if in_force then
    return friction, conveyor
  end
  return 1, 0
end

public.add("corbel.map", { surface = surface })

return surfaces
