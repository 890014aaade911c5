-- The cache of the game's and the kit's files. A reload empties it and runs them all again, but
-- for the libraries that have not changed.
local classes = require "runtime.classes"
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

---@type table<string, integer> by chunk, a hash of the text that ran
local versions = {}
---@type table<string, table<string, boolean>> by chunk, the chunks that it required as it ran
local needs = {}
---@type table<string, boolean> chunks that declare something which a reload drops
local runs_again = {}
---@type string? the innermost chunk that is running
local running

-- Where `require "a.b"` looks, in order, with "a/b" for the %s.
local SEARCHED = { "%s.lua", "%s/init.lua", "lib/%s.lua", "lib/%s/init.lua" }

---@param chunk string
---@return integer
local function version_of(chunk)
  return native.hash_text(native.source_text(chunk) or "")
end

---@param chunk? string
local function note_need(chunk)
  if running and chunk then
    needs[running][chunk] = true
  end
end

---@param chunk string
---@param body function
---@return any
local function run(chunk, body)
  local outermost = not native.loading()
  local phase, random_state = native.begin_load(chunk)
  local outer, is_games = running, not chunk:find("^corbel/")
  third_party.claim_modules(outer)
  running, results[chunk], needs[chunk], runs_again[chunk] = chunk, RUNNING, {}, nil
  versions[chunk] = is_games and version_of(chunk) or nil
  local _ <close> = setmetatable({}, {
    __close = function()
      native.end_load(phase, random_state)
      third_party.claim_modules(chunk)
      running = outer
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
  if is_games then
    classes.name_tables(
      chunk,
      { result = result, globals = third_party.globals_of(chunk, game_globals) }
    )
  else
    classes.ignore(result)
  end
  if outermost then
    roots[#roots + 1] = chunk
  end
  return results[chunk]
end

---Runs a file once, and returns what it returned; nil if there is no such file.
---@param chunk string inside the game's folder, or the engine's if it starts "corbel/"
---@return any
function modules.load(chunk)
  local result = results[chunk]
  note_need(chunk)
  if result == RUNNING then
    error(("%s is required again while it is still loading"):format(chunk))
  elseif result ~= nil then
    return result
  end
  local body = native.compile(chunk, chunk:find("^corbel/") and engine_globals or game_globals)
  return body and run(chunk, body)
end

---@return string? chunk the innermost file whose top level is running
function modules.running()
  return running
end

---Has the running file run again on each reload, even if it is an unchanged library.
function modules.never_keep()
  if running then
    runs_again[running] = true
  end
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
  if native.source_text("corbel/" .. chunk_of(name)) then
    return ("unknown module '%s' (that one is private to the engine)"):format(name)
  end
  local names = {}
  local prefix = name:match("^(.*%.)") or ""
  for _, sibling in ipairs(modules.names_in((prefix:gsub("%.", "/")))) do
    if prefix .. sibling ~= "game" then
      names[#names + 1] = prefix .. sibling
    end
  end
  for _, library in ipairs(modules.names_in("lib/" .. prefix:gsub("%.", "/"))) do
    names[#names + 1] = prefix .. library
  end
  for public in pairs(name:find("^kit%.") and public_kit() or {}) do
    names[#names + 1] = public
  end
  return ("%s (no file %s)"):format(problems.unknown("module", name, names), chunk_of(name))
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
  note_need(chunk or third_party.provider(name))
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
  third_party.note_loaded(name, result, chunk)
  return result
end

---Whether the file has changed, or any that it requires, however indirectly.
---@param chunk string
---@param changed table<string, boolean> by chunk, whether its own text has
---@param seen table<string, boolean>
---@return boolean
local function is_stale(chunk, changed, seen)
  if seen[chunk] or not versions[chunk] then
    return false
  end
  seen[chunk] = true
  if changed[chunk] == nil then
    changed[chunk] = runs_again[chunk] or version_of(chunk) ~= versions[chunk]
  end
  for needed in pairs(needs[chunk]) do
    if is_stale(needed, changed, seen) then
      return true
    end
  end
  return changed[chunk]
end

---Empties the cache of all but the libraries that need not run again.
---@return string[] chunks to load again, once the game's own file has been
function modules.reset()
  local previous, kept, changed = roots, {}, {}
  for chunk, result in pairs(results) do
    if third_party.owns(chunk) and not is_stale(chunk, changed, {}) then
      kept[chunk] = result
    end
  end
  results, roots, found_at = kept, {}, {}
  for _, chunk in ipairs(previous) do
    if kept[chunk] ~= nil then
      table.insert(roots, chunk)
    end
  end
  third_party.reset(game_globals, kept)
  classes.begin_reload(kept)
  for _, globals in ipairs { game_globals, engine_globals } do
    classes.ignore(globals)
  end
  for _, shared in ipairs { corbel, coroutine, math, string, table, utf8, third_party.package } do
    classes.ignore(shared)
  end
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
