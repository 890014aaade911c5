-- Prints values among the bodies' paths. Tables are written out, and floats differ from integers.
local function show(value)
  if type(value) == "table" then
    local parts = {}
    for key, item in pairs(value) do
      parts[#parts + 1] = show(key) .. "=" .. show(item)
    end
    return "{" .. table.concat(parts, ",") .. "}"
  elseif type(value) == "function" then
    return "function"
  end
  return tostring(value)
end

return function(subject, ...)
  local words = table.pack(...)
  for index = 1, words.n do
    words[index] = show(words[index])
  end
  print(("%d %s %s"):format(corbel.tick(), subject, table.concat(words, " ")))
end
