-- The console's Lua side: evaluating a line in the running game, and completing a name.
local entities = require "runtime.entities"
local game = require "runtime.game"
local inspect = require "dev.inspect"
local misspelt = require "dev.misspelt"
local modules = require "runtime.modules"
local native = require "native"
local owners = require "runtime.owners"
local room_scripts = require "runtime.room_scripts"
local rooms = require "runtime.rooms"
local tables = require "runtime.tables"

local console = {}

---@type string[]
local output = {}
---The variables that console lines have assigned.
local variables = {}

local commands = { rooms = room_scripts.ids }

function commands.print(...)
  local parts = table.pack(...)
  for index = 1, parts.n do
    parts[index] = type(parts[index]) == "string" and parts[index] or inspect.text(parts[index])
  end
  output[#output + 1] = table.concat(parts, "  ")
end

---@param id string
function commands.go(id)
  rooms.request { room = id, how = "door" }
  rooms.commit()
end

---@return table
local function names_in_scope()
  local room = rooms.current.self
  local scope = tables.merge(modules.game_globals())
  for index = #entities.records, 1, -1 do
    local entity = entities.records[index].self
    if entity and type(entity.name) == "string" then
      scope[entity.name] = entity
    end
  end
  scope.room, scope.player, scope.game = room, room.player, game.self
  return tables.assign(scope, commands, variables)
end

local globals = setmetatable({}, {
  __newindex = variables,
  __index = function(_, name)
    local value = names_in_scope()[name]
    if value == nil then
      return modules.game_globals()[name] -- raises, with a suggestion
    end
    return value
  end,
})

---The names that a line can use.
console.globals = globals

---@param line string
---@return string
function console.evaluate(line)
  misspelt.console_line = line
  -- The variable rules out a tail call, after which an error would be blamed on the engine's line.
  local body, problem =
    native.load_text("local _ <close> = nil return " .. line, "console", globals)
  if not body then
    body, problem = native.load_text(line, "console", globals)
  end
  output = {}
  local results = table.pack((body or error(problem, 0))())
  rooms.check_fields()
  for index = 1, results.n do
    output[#output + 1] = inspect.text(results[index])
  end
  return table.concat(output, "\n")
end

---@param value any
---@return table[] sources whose keys it can be indexed with
local function sources_of(value)
  local owner = owners.find(value)
  if not owner then
    return { type(value) == "table" and value or {} }
  elseif native.is_entity(value) then
    return { value, owner.def, entities.shared, inspect.BODY_FIELDS }
  end
  return { value, owner.def, owner == game and game.methods or rooms.methods }
end

---@param line string up to the cursor
---@return string[] names
---@return string typed the part of a name that ends the line
local function candidates(line)
  local typed = line:match("go%s*%(?%s*[\"']([^\"']*)$")
  if typed then
    return room_scripts.ids(), typed
  end
  local path
  path, typed = line:match("[%w_.:]*$"):match("^(.-)([%w_]*)$")
  ---@type any
  local value = names_in_scope()
  for key in path:gmatch("[%w_]+") do
    local readable = type(value) == "table" and (not native.is_entity(value) or owners.find(value))
    value = readable and value[key] or nil
  end
  local names = {}
  for _, source in ipairs(sources_of(value)) do
    for key, item in pairs(source) do
      local name = source == inspect.BODY_FIELDS and item or key
      if type(name) == "string" then
        names[#names + 1] = name
      end
    end
  end
  return names, typed
end

---@param line string up to the cursor
---@return string insertion the text that all the matching names go on with
---@return string choices those names, if there are several
function console.complete(line)
  local names, typed = candidates(line)
  table.sort(names)
  local matches = {}
  for _, name in ipairs(names) do
    if name:sub(1, #typed) == typed and name ~= matches[#matches] then
      matches[#matches + 1] = name
    end
  end
  local first, last, shared = matches[1] or typed, matches[#matches] or typed, #typed
  while shared < #first and first:byte(shared + 1) == last:byte(shared + 1) do
    shared = shared + 1
  end
  return first:sub(#typed + 1, shared), #matches > 1 and table.concat(matches, "  ") or ""
end

return console
