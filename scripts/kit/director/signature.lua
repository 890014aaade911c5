-- Hashes plain data, so that the director can tell when a camera's settings or an area's shape have
-- changed. Entities and functions count only by being there.
local native = require "native"

---@param value any
---@param signature? integer of what came before
---@return integer
local function signature_of(value, signature)
  signature = signature or 0
  if type(value) == "table" and not native.is_entity(value) then
    for key, item in pairs(value) do
      signature = signature_of(item, signature_of(key, signature))
    end
    return signature
  end
  local plain = type(value) ~= "table" and type(value) ~= "function"
  local text = type(value) == "number" and ("%a "):format(value) or plain and tostring(value) or ""
  for index = 1, #text do
    signature = (signature + text:byte(index)) * 0x100000001b3
  end
  return signature
end

return signature_of
