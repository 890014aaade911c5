-- Follows Lua's grammar over a script's tokens, to tell which of its names are globals.
local tables = require "runtime.tables"

local variables = {}

---@class runtime.Local
---@field name string
---@field outer? runtime.Local the one declared before it that is still in scope

---@class runtime.Use of a global
---@field at integer its token
---@field assigned? boolean
---@field locals? runtime.Local the newest in scope

local UNARY = tables.set_of "not - # ~"
local BINARY = tables.set_of "+ - * / // % ^ .. & | ~ << >> < <= > >= == ~= and or"
local CONSTANTS = tables.set_of "nil true false ... <number> <string>"
local ENDS_BLOCK = tables.set_of "end else elseif until <end>"

---@type runtime.Token[], integer, runtime.Local?, runtime.Use[]
local list, at, locals, uses
---@type boolean the script assigns to `_ENV`, after which a name may mean anything
local own_environment

---@param ahead? integer
---@return string
local function peek(ahead)
  local token = list[at + (ahead or 0)]
  if not token then
    return "<end>"
  end
  return token.type == "string" and "<string>"
    or token.type == "number" and "<number>"
    or token.text
end

---@return string
local function take()
  at = at + 1
  return peek(-1)
end

---@param text string
---@return boolean
local function accept(text)
  return peek() == text and take() == text
end

---@param name string
local function declare(name)
  locals = { name = name, outer = locals }
end

---Reads a name that stands for a variable; `_G.name` counts as one.
---@return runtime.Use? use if it is a global
local function variable()
  local name, candidate = take(), locals
  while candidate do
    if candidate.name == name or candidate.name == "_ENV" then
      return nil
    end
    candidate = candidate.outer
  end
  if (name == "_G" or name == "_ENV") and accept(".") then
    take()
  end
  uses[#uses + 1] = { at = at - 1, locals = locals }
  return uses[#uses]
end

local expression, statements

local function expressions()
  repeat
    expression()
  until not accept(",")
end

---@param ... string locals that the block begins with
local function block(...)
  local outer = locals
  for _, name in ipairs { ... } do
    declare(name)
  end
  statements()
  locals = outer
end

---Reads names with commas between them, and drops their attributes.
---@return string[]
local function name_list()
  local names = {}
  repeat
    names[#names + 1] = take()
    at = at + (peek() == "<" and 3 or 0)
  until not accept(",")
  return names
end

---@param is_method? boolean
local function function_body(is_method)
  accept("(")
  local parameters = peek() ~= ")" and name_list() or {}
  if is_method then
    parameters[#parameters + 1] = "self"
  end
  accept(")")
  block(table.unpack(parameters))
  accept("end")
end

local function constructor()
  while not accept("}") and list[at] do
    if accept("[") then
      expression()
      at = at + 2
    elseif peek(1) == "=" then
      at = at + 2
    end
    expression()
    local _ = accept(",") or accept(";")
  end
end

---Reads one index, or one call's arguments.
---@return boolean found
local function suffix()
  if accept(".") or accept(":") then
    take()
  elseif accept("{") then
    constructor()
  elseif accept("[") or accept("(") then
    if peek() ~= ")" then
      expressions()
    end
    take()
  else
    return accept("<string>")
  end
  return true
end

---@return runtime.Use? use if it is a global and nothing more
local function suffixed()
  local use
  if accept("(") then
    expression()
    accept(")")
  else
    use = variable()
  end
  while suffix() do
    use = nil
  end
  return use
end

function expression()
  repeat
    while UNARY[peek()] do
      take()
    end
    if CONSTANTS[peek()] then
      take()
    elseif accept("function") then
      function_body()
    elseif accept("{") then
      constructor()
    else
      suffixed()
    end
  until not (BINARY[peek()] and take())
end

---@param use? runtime.Use
local function assign(use)
  if use then
    use.assigned = true
    own_environment = own_environment or list[use.at].text == "_ENV"
  end
end

local function call_or_assignment()
  repeat
    assign(suffixed())
  until not accept(",")
  if accept("=") then
    expressions()
  end
end

local function nothing() end

---By its first word, what reads the rest of a statement. A `while` leaves its body to `do`.
---@type table<string, function>
local STATEMENTS = { [";"] = nothing, ["break"] = nothing, ["goto"] = take, ["while"] = expression }

STATEMENTS["::"] = function()
  at = at + 2
end

STATEMENTS["do"] = function()
  block()
  accept("end")
end

STATEMENTS["if"] = function()
  repeat
    expression()
    accept("then")
    block()
  until not accept("elseif")
  if accept("else") then
    block()
  end
  accept("end")
end

STATEMENTS["for"] = function()
  local names = name_list()
  take()
  expressions()
  accept("do")
  block(table.unpack(names))
  accept("end")
end

STATEMENTS["repeat"] = function()
  local outer = locals
  statements()
  accept("until")
  expression()
  locals = outer
end

STATEMENTS["function"] = function()
  local use, is_method = variable(), false
  while peek() == "." or peek() == ":" do
    use, is_method = nil, take() == ":"
    take()
  end
  assign(use)
  function_body(is_method)
end

STATEMENTS["local"] = function()
  if accept("function") then
    declare(take())
    return function_body()
  end
  local names = name_list()
  if accept("=") then
    expressions()
  end
  for _, name in ipairs(names) do
    declare(name)
  end
end

STATEMENTS["return"] = function()
  if not ENDS_BLOCK[peek()] and peek() ~= ";" then
    expressions()
  end
end

function statements()
  while not ENDS_BLOCK[peek()] do
    if STATEMENTS[peek()] then
      STATEMENTS[take()]()
    else
      call_or_assignment()
    end
  end
end

---Every read and write of a global, in the order of the text.
---@param script runtime.Token[] of a script that compiles
---@return runtime.Use[]
function variables.globals(script)
  list, at, locals, uses, own_environment = script, 1, nil, {}, false
  statements()
  local found = {}
  for _, use in ipairs(own_environment and {} or uses) do
    if list[use.at].text ~= "_ENV" then
      found[#found + 1] = use
    end
  end
  list, uses = {}, {}
  return found
end

---@param use runtime.Use
---@return table<string, boolean> names of the locals in scope there
function variables.visible(use)
  local names, candidate = {}, use.locals
  while candidate do
    names[candidate.name], candidate = true, candidate.outer
  end
  return names
end

return variables
