-- The first file that runs. It gives the engine's scripts their own globals, whose `require` also
-- reaches the private modules, and returns the entry points.
local native = ...

local engine_globals = {}
for name, value in pairs(_G) do
  engine_globals[name] = value
end

-- The runtime loads once: its locals hold the world, and a reload must not lose them.
local loaded = { native = native }

---@param name string
---@return any
function engine_globals.require(name)
  if name:find("^kit%.") then
    return engine_globals.require("runtime.modules").require_kit(name)
  end
  if loaded[name] == nil then
    local file = "corbel/" .. name:gsub("%.", "/") .. ".lua"
    local chunk = native.compile(file, engine_globals) or error("no module " .. name, 2)
    loaded[name] = chunk() or true
  end
  return loaded[name]
end

local public = engine_globals.require("runtime.public").corbel
_G.corbel, engine_globals.corbel = public, public
engine_globals.require("runtime.public_natives")
engine_globals.require("runtime.library").install(_G, engine_globals)
engine_globals.require("runtime.modules").install(_G, engine_globals)
return engine_globals.require("runtime.main")
