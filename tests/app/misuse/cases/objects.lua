-- Scripts that treat the engine's objects as plain tables, and scribble on what it returns.
local scribbles = require "scribbles"

local VALUES = { ["nil"] = true, ["-1"] = true, NaN = true, ["{}"] = true }

local function copy_with(iterate, object)
  local copy = {}
  for key, value in iterate(object) do
    copy[key] = value
  end
  return copy
end

local function by_next(object)
  return next, object
end

local HABITS = {
  ["empty it"] = function(object)
    for key in pairs(copy_with(pairs, object)) do
      -- A state that is not one is an error of its own; entity_fields.lua has that.
      object[key] = key == "state" and object.state or nil
    end
  end,
  ["empty it with next"] = function(object)
    for key in next, object do
      rawset(object, key, key == "state" and object.state or nil)
    end
  end,
  ["drop its metatable"] = function(object)
    setmetatable(object, nil)
  end,
  ["give it a class"] = function(object)
    setmetatable(object, { __index = {} })
  end,
  ["use it as a list"] = function(object)
    table.insert(object, object)
    table.sort(object)
  end,
  ["use a copy"] = function(object)
    local copy = copy_with(by_next, object)
    object.after(copy, 0, function() end)
  end,
  ["remove a copy"] = function(object, world)
    world.probe.remove(copy_with(by_next, object))
  end,
  ["inherit from it"] = function(object)
    setmetatable({}, { __index = object }):after(0, function() end)
  end,
  ["save it"] = function(object, world)
    world.game.saved.thing = object
  end,
}

local function keys_of(object)
  local keys = {}
  for key in pairs(object) do
    keys[#keys + 1] = key
  end
  return keys
end

return function(world)
  local batches = {}
  for _, name in ipairs { "room", "game", "player", "probe", "removed", "stale_room" } do
    for habit, apply in pairs(HABITS) do
      batches[#batches + 1] = {
        place = "update",
        count = 1,
        make = function()
          return ("%s: %s"):format(name, habit),
            function()
              apply(world[name], world)
            end
        end,
      }
    end
  end
  world.game:set_checkpoint(40, 64)
  local returned = {
    checkpoint = world.game:checkpoint(),
    view = corbel.camera.view(),
    box = world.player:box(),
    all = world.room:all(),
  }
  for name, object in pairs(returned) do
    batches[#batches + 1] = scribbles(world, name, object, keys_of(object), VALUES)
  end
  return batches
end
