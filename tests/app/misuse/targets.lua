-- Finds what a game can call by walking the engine's tables, so that nothing new is missed.
local targets = {}

-- Besides the functions that draw, these are not for `update`.
local PLACES = {
  ["corbel.can_quit"] = "draw",
  ["corbel.input.controls"] = "draw",
  ["corbel.input.device"] = "draw",
  ["corbel.input.label"] = "draw",
  ["corbel.input.rebinding"] = "draw",
  ["corbel.settings.get"] = "draw",
  ["corbel.on"] = "top level",
  ["kit.menu.page"] = "top level",
}

local function walk(found, prefix, functions, owner)
  for key, value in pairs(functions) do
    if type(value) == "function" then
      found[#found + 1] = { name = prefix .. key, call = value, owner = owner }
    elseif type(value) == "table" and not owner and prefix == "corbel." then
      walk(found, prefix .. key .. ".", value)
    end
  end
  return found
end

function targets.functions()
  local found = walk({}, "corbel.", corbel)
  for name in pairs(require "kit.public") do
    walk(found, name .. ".", require(name))
  end
  return found
end

-- `owner` is the key in the world of the object that a method is called on.
function targets.all(world)
  local found, owners = targets.functions(), require "runtime.owners"
  walk(found, "entity:", require("runtime.entities").shared, "probe")
  walk(found, "entity:", require("runtime.entities").shared, "player")
  for name, value in pairs(owners.of(world.player).def) do
    if not name:find("^on_") then
      walk(found, "player:", { [name] = value }, "player")
    end
  end
  walk(found, "sound:", getmetatable(world.sound).__index, "sound")
  walk(found, "room:", require("runtime.rooms").methods, "room")
  walk(found, "game:", require("runtime.game").methods, "game")
  for name in pairs(world.stale_scene) do
    local function call(...)
      return (world.scene or world.stale_scene)[name](...)
    end
    found[#found + 1] = { name = "scene:" .. name, call = call, owner = "scene" }
  end
  return found
end

-- Where it is meant to be called from.
function targets.place(target)
  return PLACES[target.name]
    or target.name:find("%.draw%f[^%a]") and "draw"
    or target.owner == "scene" and "scene"
    or "update"
end

-- Arguments that are right, as far as examples.lua knows, with the object first for a method.
function targets.arguments(target, world)
  local arguments = require("examples").of(target.name, world)
  if target.owner then
    table.insert(arguments, 1, world[target.owner] or world.stale_scene)
  end
  return arguments
end

return targets
