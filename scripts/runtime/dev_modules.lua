-- The runtime's way into scripts/dev, which a packed game leaves out. Those modules may improve a
-- message or serve a tool, but must never change what a game does.
local native = require "native"

local dev_modules = {}

---@type table<string, boolean>
local installed = {}

---@param name string such as "dev.survey"
---@return any module nil if it is not installed
function dev_modules.find(name)
  if installed[name] == nil then
    installed[name] = native.source_text("corbel/" .. name:gsub("%.", "/") .. ".lua") ~= nil
  end
  return installed[name] and require(name) or nil
end

return dev_modules
