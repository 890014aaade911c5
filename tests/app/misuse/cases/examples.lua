-- Keeps the other cases honest: spoiling an example proves little if it was refused already.
local examples = require "examples"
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
            if not accepted and #examples.of(target.name, world) > 0 then
              print("@0 the example of " .. target.name .. " is refused: " .. tostring(problem))
            end
          end
      end,
    }
  end
  return batches
end
