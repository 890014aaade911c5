-- Makes it an error to read or assign a global that does not exist, except in files under lib/.
local dev_modules = require "runtime.dev_modules"
local native = require "native"
local tables = require "runtime.tables"
local third_party = require "runtime.third_party"

local strict_globals = {}

---The parts of Lua's standard library that a rewind or a replay could not repeat.
strict_globals.WITHHELD = tables.set_of "collectgarbage debug dofile io loadfile os package warn"

---What is wrong with using a global that does not exist.
---@param name string
---@param assigned? boolean
---@return string
function strict_globals.fault(name, assigned)
  if assigned then
    return ("assignment to undeclared global '%s'"):format(name)
  elseif strict_globals.WITHHELD[name] then
    return ("'%s' is not available to scripts"):format(name)
  end
  return ("unknown global '%s'"):format(name)
end

---Also removes the globals that are withheld.
---@param globals table
function strict_globals.install(globals)
  for name in pairs(strict_globals.WITHHELD) do
    globals[name] = nil
  end
  local function refuse(name, assigned, chunk, line)
    local strict = dev_modules.find("dev.strict")
    name = tostring(name)
    -- The levels are this function, the metamethod and the script.
    if strict then
      error(strict.complaint_at(chunk, line, globals, name, assigned), 3)
    end
    error(strict_globals.fault(name, assigned), 3)
  end
  setmetatable(globals, {
    __metatable = false,
    __index = function(_, name)
      local chunk, line = native.caller()
      if not third_party.owns(chunk) then
        refuse(name, false, chunk, line)
      end
      return name == "package" and third_party.package or nil
    end,
    __newindex = function(_, name, value)
      local chunk, line = native.caller()
      if not third_party.owns(chunk) then
        refuse(name, true, chunk, line)
      end
      third_party.define_global(globals, name, value, chunk --[[@as string]])
    end,
  })
end

return strict_globals
