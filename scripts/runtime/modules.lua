-- The cache of the game's and the kit's files. A reload empties it and runs them all again.
local native = require "native"
local problems = require "runtime.problems"
local third_party = require "runtime.third_party"

local modules = {}

local game_globals, engine_globals
local engine_test = native.launch().engine_test

local RUNNING = {}

---@type table<string, any> by chunk name, such as "rooms/hall.lua"
local results = {}
---@type table<string, boolean> chunks that have ever returned a value
local gave_value = {}
---@type string[] chunks asked for from outside any other; the rest follow from these
local roots = {}
---@type table<string, string> by chunk, the name that it was last required by
local required_as = {}
---@type table<string, string> by name, the chunk that `require` found since the last reload
local found_at = {}

-- Where `require "a.b"` looks, in order, with "a/b" for the %s.
local SEARCHED = { "%s.lua", "%s/init.lua", "lib/%s.lua", "lib/%s/init.lua" }

---@param chunk string
---@param body function
---@return any
local function run(chunk, body)
  local outermost = not native.loading()
  local phase, random_state = native.begin_load(chunk)
  results[chunk] = RUNNING
  local _ <close> = setmetatable({}, {
    __close = function()
      native.end_load(phase, random_state)
      if results[chunk] == RUNNING then
        results[chunk] = nil
      end
    end,
  })
  local name = required_as[chunk] or chunk:gsub("%.lua$", ""):gsub("/init$", ""):gsub("/", ".")
  local result = body(name, chunk)
  if result == nil then
    result = third_party.provided(name)
  end
  if result == nil and gave_value[chunk] then
    local message = "%s:1: the file no longer returns anything; is it empty or half written?"
    error(message:format(native.chunk_path(chunk)), 0)
  end
  gave_value[chunk] = result ~= nil
  results[chunk] = result == nil or result
  roots[#roots + 1] = outermost and chunk or nil
  return results[chunk]
end

---Runs a file once, and returns what it returned; nil if there is no such file.
---@param chunk string inside the game's folder, or the engine's if it starts "corbel/"
---@return any
function modules.load(chunk)
  local result = results[chunk]
  if result == RUNNING then
    error(("%s is required again while it is still loading"):format(chunk))
  elseif result ~= nil then
    return result
  end
  local body = native.compile(chunk, chunk:find("^corbel/") and engine_globals or game_globals)
  return body and run(chunk, body)
end

---Raises if the file is one of the game's scripts, and does not compile.
---@param path string
function modules.check_syntax(path)
  local folder = native.chunk_path("x"):sub(1, -2)
  if path:sub(1, #folder) == folder and path:find("%.lua$") then
    native.compile(path:sub(#folder + 1), game_globals)
  end
end

---@param name string
---@return string
local function chunk_of(name)
  return name:gsub("%.", "/") .. ".lua"
end

---@return table<string, "require"|"replace">
local function public_kit()
  return modules.load("corbel/kit/public.lua")
end

---@param name string
---@return boolean public it is one of the kit's that a game may require
function modules.is_public(name)
  return public_kit()[name] ~= nil
end

---@param name string
---@return any
function modules.require_kit(name)
  local chunk = chunk_of(name)
  local replacement = public_kit()[name] == "replace" and modules.load(chunk)
  return replacement or modules.load("corbel/" .. chunk) or error("no module " .. name)
end

---The Lua files in a folder, without their endings.
---@param folder string
---@return string[]
function modules.names_in(folder)
  local names = {}
  for _, file in ipairs(native.list(folder)) do
    names[#names + 1] = file:match("^([^.].*)%.lua$")
  end
  return names
end

---@param name string
---@return string
local function explain_missing(name)
  local names = {}
  local prefix = name:match("^(.*%.)") or ""
  for _, sibling in ipairs(modules.names_in((prefix:gsub("%.", "/")))) do
    names[#names + 1] = prefix .. sibling ~= "game" and prefix .. sibling or nil
  end
  for _, library in ipairs(modules.names_in("lib/" .. prefix:gsub("%.", "/"))) do
    names[#names + 1] = prefix .. library
  end
  for public in pairs(name:find("^kit%.") and public_kit() or {}) do
    names[#names + 1] = public
  end
  local private = native.source_text("corbel/" .. chunk_of(name))
  return problems.unknown("module", name, names)
    .. (private and " (that one is private to the engine)" or " (no file " .. chunk_of(name) .. ")")
end

---@param name string
---@return string? chunk
local function search(name)
  for _, pattern in ipairs(SEARCHED) do
    local chunk = pattern:format((name:gsub("%.", "/")))
    if results[chunk] ~= nil or native.source_text(chunk) then
      return chunk
    end
  end
end

---@param name string
---@return any
local function require_for_game(name)
  if type(name) ~= "string" then
    error("require needs a module's name, not " .. type(name))
  end
  local engines = name == "native"
    or name:find("^kit%.")
    or name:find("^runtime%.")
    or name:find("^dev%.")
  if engines and (engine_test or modules.is_public(name)) then
    return engine_globals.require(name)
  end
  local chunk = found_at[name] or search(name)
  found_at[name] = chunk
  local result
  -- A game's own file hides a standard library. A library may register itself to allow a cycle.
  if chunk ~= chunk_of(name) or results[chunk] == RUNNING then
    result = third_party.provided(name)
  end
  if result == nil and chunk then
    required_as[chunk] = results[chunk] == nil and name or required_as[chunk]
    result = modules.load(chunk)
  end
  if result == nil then
    error(explain_missing(name))
  end
  third_party.package.loaded[name] = result
  return result
end

---Empties the cache.
---@return string[] chunks to load again, once the game's own file has been
function modules.reset()
  local previous = roots
  results, roots, found_at = {}, {}, {}
  third_party.reset(game_globals)
  return previous
end

---@param for_game table
---@param for_engine table
function modules.install(for_game, for_engine)
  game_globals, engine_globals = for_game, for_engine
  rawset(game_globals, "require", require_for_game)
end

---@return table
function modules.game_globals()
  return game_globals
end

return modules
