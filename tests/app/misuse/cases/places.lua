-- Every public function, with its right arguments, from every place where code can run.
local targets = require "targets"

return function(world)
  local batches, all = {}, targets.all(world)
  for place in pairs(require "places") do
    batches[#batches + 1] = {
      place = place,
      count = #all,
      make = function(number)
        local target = all[number]
        return ("%s of %s"):format(target.name, target.owner or "the engine"),
          function()
            target.call(table.unpack(targets.arguments(target, world)))
          end
      end,
    }
  end
  return batches
end
