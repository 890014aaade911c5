-- The debugger's questions about a stopped game. The engine undoes each call afterwards, so nothing
-- here can be kept, and a table is named by the way to reach it again.
local console = require "dev.console"
local entities = require "runtime.entities"
local game = require "runtime.game"
local inspect = require "dev.inspect"
local modules = require "runtime.modules"
local native = require "native"
local observe = require "runtime.observe"
local owners = require "runtime.owners"
local rooms = require "runtime.rooms"

local debugger = {}

---@class dev.Variable
---@field name string
---@field value any
---@field key? any its key, if it is a field

---@class dev.Frame
---@field locals dev.Variable[]
---@field varargs dev.Variable[]
---@field upvalues dev.Variable[]
---@field owner_of fun(value: table): integer a number that is the same after a rewind

---@class dev.Question
---@field scope? string "locals", "upvalues" or "game"
---@field expression? string in place of a scope
---@field path? integer[] from there, the position of a child, then of its child, and so on
---@field name? string
---@field start? integer
---@field count? integer
---@field filter? string

local PREVIEW_LENGTH, PAGED_LENGTH, CHILD_LIMIT = 120, 100, 10000

---@param variables dev.Variable[]
---@return dev.Variable[] named without Lua's own temporaries, or those that a later one hides
local function visible(variables)
  local last, named = {}, {}
  for _, variable in ipairs(variables) do
    last[variable.name] = variable
  end
  for _, variable in ipairs(variables) do
    local name = variable.name
    if last[name] == variable and name:find("^[%a_]") and name ~= "_ENV" then
      table.insert(named, variable)
    end
  end
  return named
end

---@param frame dev.Frame
---@return table
local function varargs_of(frame)
  local values = {}
  for index, variable in ipairs(frame.varargs) do
    values[index] = variable.value
  end
  return values
end

---@type table<string, fun(frame: dev.Frame): dev.Variable[]>
local scopes = {}

function scopes.locals(frame)
  local variables = visible(frame.locals)
  if frame.varargs[1] then
    table.insert(variables, { name = "...", value = varargs_of(frame) })
  end
  return variables
end

function scopes.upvalues(frame)
  return visible(frame.upvalues)
end

function scopes.game()
  local room = rooms.current and rooms.current.self
  return {
    { name = "tick", value = corbel.tick() },
    { name = "hash", value = room and ("%016x"):format((observe.hash())) },
    { name = "player", value = room and room.player },
    { name = "room", value = room },
    { name = "game", value = game.self },
    { name = "entities", value = entities.all() },
  }
end

---@param value any
---@return boolean
local function is_open(value)
  return type(value) == "table" and (not native.is_entity(value) or native.entity_alive(value))
end

---@param value any
---@return string
local function preview(value)
  local owner = owners.find(value)
  if owner then
    return "<" .. owner.label .. ">"
  end
  local shown, text = pcall(inspect.text, value)
  if type(value) ~= "table" then
    return text
  end
  text = shown and text:gsub("\n%s*", " ") or "{...}"
  return #text > PREVIEW_LENGTH and text:sub(1, PREVIEW_LENGTH) .. "..." or text
end

---An entity's body comes first, and the values that it takes from its kind come last.
---@param value any
---@return dev.Variable[]
local function fields_of(value)
  local fields, listed = {}, {}
  if not is_open(value) then
    return fields
  end
  local function add(key)
    if not listed[key] then
      local name = type(key) == "string" and key or "[" .. preview(key) .. "]"
      listed[key], fields[#fields + 1] = true, { name = name, key = key, value = value[key] }
    end
  end
  local is_entity = native.is_entity(value)
  for _, key in ipairs(is_entity and inspect.BODY_FIELDS or {}) do
    add(key)
  end
  for key in next, value do
    add(key)
  end
  local record = is_entity and owners.find(value) --[[@as runtime.Entity?]]
  for key, item in pairs(record and record.kind.fields or {}) do
    if type(item) ~= "function" and type(item) ~= "table" then
      add(key)
    end
  end
  return fields
end

---@param frame dev.Frame
---@return table globals in which the frame's own names come before the console's
local function globals_of(frame)
  local known = {}
  for _, variables in ipairs { frame.upvalues, frame.locals } do
    for _, variable in ipairs(variables) do
      known[variable.name] = variable
    end
  end
  return setmetatable({}, {
    __index = function(_, name)
      if known[name] then
        return known[name].value
      end
      return (rooms.current and console.globals or modules.game_globals())[name]
    end,
  })
end

---@param text string an expression, or statements
---@param frame dev.Frame
---@param globals? table
---@return any ...
local function run(text, frame, globals)
  globals = globals or globals_of(frame)
  -- The variable rules out a tail call, after which an error would be blamed on this file.
  local body, problem =
    native.load_text("local _ <close> = nil return " .. text, "console", globals)
  if not body then
    body, problem = native.load_text(text, "console", globals)
  end
  return (body or error(problem, 0))(table.unpack(varargs_of(frame), 1, #frame.varargs))
end

---@param question dev.Question
---@param frame dev.Frame
---@return dev.Variable[] children
---@return any container nil for a scope
local function follow(question, frame)
  local container = question.expression and run(question.expression, frame)
  local children = question.scope and scopes[question.scope](frame) or fields_of(container)
  for _, position in ipairs(question.path or {}) do
    container = children[position] and children[position].value
    children = fields_of(container)
  end
  return children, container
end

---@param value any
---@return integer? length if the value is a long list, which an editor asks for in pages
local function paged_length(value)
  local length = type(value) == "table" and not native.is_entity(value) and rawlen(value) or 0
  return length > PAGED_LENGTH and next(value, length) == nil and length or nil
end

---@param value any
---@return table
local function describe(value)
  return {
    value = preview(value),
    type = native.is_entity(value) and "entity" or type(value),
    opens = is_open(value) and next(value) ~= nil,
    indexedVariables = paged_length(value),
  }
end

---@param question dev.Question
---@param frame dev.Frame
---@return table[]
function debugger.variables(question, frame)
  local children, container = follow(question, frame)
  local variables = {}
  if question.filter == (paged_length(container) and "named" or "indexed") then
    return variables
  end
  local first = math.max(question.start or 0, 0) + 1
  local count = (question.count or 0) > 0 and question.count or CHILD_LIMIT
  for position = first, math.min(first + count - 1, #children) do
    local variable = describe(children[position].value)
    variable.name, variable.position = children[position].name, position
    variables[#variables + 1] = variable
  end
  return variables
end

---@param question dev.Question
---@param frame dev.Frame
---@return table
function debugger.evaluate(question, frame)
  local globals, lines = globals_of(frame), {}
  local function show(value)
    return type(value) == "string" and value or preview(value)
  end
  function globals.print(...)
    local parts = table.pack(...)
    for index = 1, parts.n do
      parts[index] = show(parts[index])
    end
    lines[#lines + 1] = table.concat(parts, "\t")
  end
  local results = table.pack(run(question.expression, frame, globals))
  local answer = describe(results[1])
  for index = 1, results.n do
    results[index] = preview(results[index])
  end
  if results.n > 0 then
    table.insert(lines, table.concat(results, ", "))
  end
  answer.value = table.concat(lines, "\n")
  return answer
end

---@param question dev.Question
---@param frame dev.Frame
---@return boolean
function debugger.holds(question, frame)
  return not not run(question.expression, frame)
end

---Fills in each {expression} of a log message.
---@param question dev.Question
---@param frame dev.Frame
---@return string
function debugger.log(question, frame)
  local message = question.expression or ""
  return (
    message:gsub("%b{}", function(braced)
      local _, value = pcall(run, braced:sub(2, -2), frame)
      return type(value) == "string" and value or preview(value)
    end)
  )
end

---@param owner any
---@param key any
---@param frame dev.Frame
---@return { id?: string, description: string } field with the id that tracer_watch_field takes
local function name_field(owner, key, frame)
  local key_type = type(key) == "string" and "s" or math.type(key) == "integer" and "i"
  if not is_open(owner) or not key_type then
    return { description = "only a named or numbered field of a table or an entity can be watched" }
  end
  local record = owners.find(owner)
  return {
    id = ("%d:%s:%s"):format(frame.owner_of(owner), key_type, key),
    description = record and ("%s of %s"):format(key, record.label) or tostring(key),
  }
end

---The field `name` of a container; or, with no container, `name` is such as "player.hp".
---@param question dev.Question
---@param frame dev.Frame
---@return table
function debugger.field(question, frame)
  local name = question.name or ""
  if question.scope or question.expression then
    local children, container = follow(question, frame)
    for _, child in ipairs(children) do
      if child.name == name then
        return name_field(container, child.key, frame)
      end
    end
    return name_field(container, name, frame)
  end
  local owner, key = name:match("^(.+)%.([%a_][%w_]*)%s*$")
  if not owner then
    owner, key = name:match("^(.+)(%b[])%s*$")
    key = key and run(key:sub(2, -2), frame)
  end
  return name_field(owner and run(owner, frame), key, frame)
end

---Reads a console line such as `why(player, "hp", 2)`.
---@param question dev.Question
---@param frame dev.Frame
---@return table
function debugger.why(question, frame)
  local globals = globals_of(frame)
  function globals.why(owner, key, choice)
    local field = name_field(owner, key, frame)
    if not field.id or (choice ~= nil and (math.type(choice) ~= "integer" or choice < 1)) then
      error('why takes a table or an entity, and a field, as in why(player, "hp")', 2)
    end
    return { id = field.id, description = field.description, choice = choice }
  end
  return (run(question.expression, frame, globals))
end

return debugger
