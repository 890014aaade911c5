-- Keeps the other cases honest: spoiling an example proves little if it was refused already. A
-- function that has no example must accept being called with no arguments.
local targets = require "targets"

return function(world)
  local batches = {}
  for _, target in ipairs(targets.all(world)) do
    batches[#batches + 1] = {
      place = targets.place(target),
      count = 1,
      make = function()
        return target.name,
          function()
            local accepted, problem =
              pcall(target.call, table.unpack(targets.arguments(target, world)))
            if not accepted then
              print(("@0 %s needs a good example: %s"):format(target.name, problem))
            end
          end
      end,
    }
  end
  return batches
end
