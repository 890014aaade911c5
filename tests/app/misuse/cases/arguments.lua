-- Every public function, with each argument, and each field inside one, made odd in turn.
local native = require "native"
local targets = require "targets"

-- Lists of the keys that lead to each value.
local function add_paths(paths, values, path)
  for key, value in pairs(values) do
    local longer = { table.unpack(path) }
    longer[#longer + 1] = key
    paths[#paths + 1] = longer
    local is_object = native.is_entity(value) or type(value) == "table" and getmetatable(value)
    if type(value) == "table" and not is_object then
      add_paths(paths, value, longer)
    end
  end
  return paths
end

local function spoil(arguments, path, value)
  if #path == 0 then
    for index = #arguments + 1, 6 do
      arguments[index] = value
    end
    return
  end
  for depth = 1, #path - 1 do
    arguments = arguments[path[depth]]
  end
  arguments[path[#path]] = value
end

local function batch_for(target, world, odd)
  local paths = add_paths({}, targets.arguments(target, world), {})
  -- With no example, the empty path stands for all the arguments.
  paths[#paths + 1] = #paths == (target.owner and 1 or 0) and {} or nil
  return {
    place = targets.place(target),
    count = #paths * #odd,
    make = function(number)
      local path, value = paths[(number - 1) // #odd + 1], odd[(number - 1) % #odd + 1]
      local arguments = targets.arguments(target, world)
      spoil(arguments, path, value[2])
      local text = ("%s of %s with [%s] = %s"):format(
        target.name,
        target.owner or "the engine",
        table.concat(path, "."),
        value[1]
      )
      return text, function()
        target.call(table.unpack(arguments, 1, 6))
      end
    end,
  }
end

return function(world)
  local batches, odd = {}, require("odd_values")(world)
  for index, target in ipairs(targets.all(world)) do
    batches[index] = batch_for(target, world, odd)
  end
  return batches
end
