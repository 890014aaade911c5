-- Small operations on plain tables.
local native = require "native"

local tables = {}

---Copies the entries of each source into `target`, one level deep; later sources win.
---@param target table
---@param ... table
---@return table target
function tables.assign(target, ...)
  for _, source in ipairs { ... } do
    for key, value in pairs(source) do
      target[key] = value
    end
  end
  return target
end

---As `assign`, into a new table.
---@param ... table
---@return table
function tables.merge(...)
  return tables.assign({}, ...)
end

---Compares tables by their contents, and entities by identity.
---@param a any
---@param b any
---@return boolean
function tables.equal(a, b)
  if a == b or type(a) ~= "table" or type(b) ~= "table" or native.is_entity(a) then
    return a == b
  end
  for key in pairs(a) do
    if not tables.equal(rawget(a, key), rawget(b, key)) then
      return false
    end
  end
  for key in pairs(b) do
    if rawget(a, key) == nil and rawget(b, key) ~= nil then
      return false
    end
  end
  return true
end

---For a key that takes one value or a list of them; nil gives an empty list.
---@param value any
---@return any[]
function tables.list_of(value)
  return type(value) == "table" and value or { value }
end

---@param words string with spaces between them
---@return table<string, boolean>
function tables.set_of(words)
  local set = {}
  for word in words:gmatch("%S+") do
    set[word] = true
  end
  return set
end

---@param list any[]
---@return any[] firsts each value once, in the order of its first place
function tables.unique(list)
  local firsts, seen = {}, {}
  for _, value in ipairs(list) do
    if not seen[value] then
      firsts[#firsts + 1] = value
    end
    seen[value] = true
  end
  return firsts
end

return tables
