-- Changes what a file returns at its next load, as if it had been edited.
local spoiled = {}

-- The values to put in that file's table, by paths such as "areas.west.w".
function spoiled.wanted(file)
  return corbel.keep("spoiled " .. file)
end

function spoiled.apply(file, definition)
  for path, value in pairs(spoiled.wanted(file)) do
    local holder = definition
    for key in path:gmatch("([^.]+)%.") do
      holder = holder[key]
    end
    holder[path:match("[^.]*$")] = value
  end
  return definition
end

return spoiled
