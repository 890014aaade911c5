-- Every private binding, with odd values alone and after a first argument that it may accept.
local native = require "native"

return function(world)
  local batches, odd = {}, require("odd_values")(world)
  local firsts = { world.probe, require("runtime.owners").of(world.probe).look, 1 }
  for name, binding in pairs(native) do
    -- That one would write files with the odd names.
    if type(binding) == "function" and name ~= "write_file" then
      batches[#batches + 1] = {
        place = name:find("^draw") and "draw" or "update",
        count = #odd,
        make = function(number)
          local value = odd[number][2]
          return ("native.%s with %s"):format(name, odd[number][1]),
            function()
              for _, first in ipairs(firsts) do
                pcall(binding, first, value, value, value, value, value, value)
              end
              pcall(binding, value, value, value, value, value, value)
              -- All of a binding's calls are made before the game plays on.
              assert(number == #odd)
            end
        end,
      }
    end
  end
  return batches
end
