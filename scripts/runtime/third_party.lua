-- What files under lib/ get, so that libraries written for ordinary Lua load as they are published:
-- globals that are not strict, and the parts of `package` that need no file system.
local third_party = {}

local STANDARD = { "_G", "coroutine", "math", "string", "table", "utf8" }

---@type table<any, boolean> the globals that libraries have defined since the last reload
local defined = {}

third_party.package =
  { config = "/\n;\n?\n!\n-\n", path = "", cpath = "", loaded = {}, preload = {} }

---@param chunk? string
---@return boolean
function third_party.owns(chunk)
  return chunk ~= nil and chunk:sub(1, 4) == "lib/"
end

---@param globals table
---@param name any
---@param value any
function third_party.define_global(globals, name, value)
  if value ~= nil then
    rawset(globals, name, value)
    defined[name] = true
  end
end

---A module that comes from no file: a standard library, or one that a library has registered.
---@param name string
---@return any
function third_party.provided(name)
  local loaded, loader = third_party.package.loaded, third_party.package.preload[name]
  if loaded[name] == nil and loader then
    local result = loader(name, ":preload:")
    if result ~= nil then
      loaded[name] = result
    elseif loaded[name] == nil then
      loaded[name] = true
    end
  end
  return loaded[name]
end

---Forgets what libraries have defined, since a reload runs them again.
---@param globals table the game's
function third_party.reset(globals)
  for name in pairs(defined) do
    rawset(globals, name, nil)
  end
  defined = {}
  third_party.package.loaded, third_party.package.preload = {}, {}
  for _, name in ipairs(STANDARD) do
    third_party.package.loaded[name] = rawget(globals, name)
  end
end

return third_party
