-- What files under lib/ get, so that libraries written for ordinary Lua load as they are published:
-- globals that are not strict, and the parts of `package` that need no file system.
local native = require "native"

local third_party = {}

local STANDARD = { "_G", "coroutine", "math", "string", "table", "utf8" }

---@type table<any, string> by global, the library's chunk that defined it
local defined = {}
---@type table<string, table<any, string>> the same for the entries of two tables in `package`
local registered = { loaded = {}, preload = {} }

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
---@param chunk string
function third_party.define_global(globals, name, value, chunk)
  if value ~= nil then
    rawset(globals, name, value)
    defined[name] = chunk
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

---@param chunk string
---@param globals table the game's
---@return table<any, any> defined those of them that the chunk defined
function third_party.globals_of(chunk, globals)
  local found = {}
  for name, owner in pairs(defined) do
    found[name] = owner == chunk and rawget(globals, name) or nil
  end
  return found
end

---Notes that whatever is new in `package` was put there by this chunk.
---@param chunk? string
function third_party.claim_modules(chunk)
  if third_party.owns(chunk) then
    for list, owners in pairs(registered) do
      for name in native.unordered_next, third_party.package[list] do
        owners[name] = owners[name] or chunk
      end
    end
  end
end

---@param name string
---@return string? chunk the one that registered that module
function third_party.provider(name)
  return registered.preload[name] or registered.loaded[name]
end

---@param name string
---@param result any what `require` gave
---@param chunk? string the file of that name, if there is one
function third_party.note_loaded(name, result, chunk)
  third_party.package.loaded[name] = result
  registered.loaded[name] = third_party.provider(name) or chunk
end

---Forgets what libraries have defined, if a reload will run them again.
---@param globals table the game's
---@param kept table<string, any> the chunks that it will not
function third_party.reset(globals, kept)
  for name, chunk in pairs(defined) do
    if kept[chunk] == nil then
      rawset(globals, name, nil)
      defined[name] = nil
    end
  end
  for list, owners in pairs(registered) do
    local entries = third_party.package[list] --[[@as table]]
    for name in pairs(entries) do
      if kept[owners[name]] == nil then
        entries[name], owners[name] = nil, nil
      end
    end
  end
  for _, name in ipairs(STANDARD) do
    third_party.package.loaded[name] = rawget(globals, name)
    registered.loaded[name] = "corbel/"
  end
end

return third_party
