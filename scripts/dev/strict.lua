-- The error message for a global that does not exist, both in play and under `corbel check`.
local native = require "native"
local outline = require "dev.outline"
local problems = require "runtime.problems"
local strict_globals = require "runtime.strict_globals"
local tables = require "runtime.tables"
local tokens = require "dev.tokens"
local variables = require "dev.variables"

local strict = {}

local is = tokens.is

-- For globals that a programmer may know from LuaJIT, LÖVE or the standard library.
local INSTEAD = {
  love = "the engine's functions are in `corbel`",
  unpack = "in Lua 5.4 it is table.unpack",
  loadstring = "in Lua 5.4 it is load",
  bit = "Lua 5.4 has the operators &, |, ~, << and >>",
  os = "for the time, use corbel.tick()",
  io = "read files with corbel.data, and keep progress in `saved`",
  dofile = "use require",
  loadfile = "use require",
}

---@param list runtime.Token[]
---@param use runtime.Use
---@return integer? line of a local of the file's that has its name and comes after it
local function declared_later(list, use)
  for at = use.at + 1, #list do
    local word = is(list[at - 1], "function") and list[at - 2] or list[at - 1]
    if is(list[at], list[use.at].text) and is(word, "local") and word.scope.line == 0 then
      return list[at].line
    end
  end
end

---@param globals table
---@param name string
---@param assigned? boolean
---@param list runtime.Token[] the script, outlined
---@param use? runtime.Use nil if the name is not written out there
---@return string
function strict.complaint(globals, name, assigned, list, use)
  local fault = strict_globals.fault(name, assigned)
  local line = use and declared_later(list, use)
  if INSTEAD[name] and not assigned and not line then
    return fault .. "; " .. INSTEAD[name]
  elseif strict_globals.WITHHELD[name] and not assigned then
    return fault
  elseif name == "self" then
    return fault .. "; declare the function with ':', or give it a parameter 'self'"
  elseif line then
    return ("%s; the local of that name is declared later, at line %d"):format(fault, line)
  end
  local names = tables.merge(assigned and {} or globals, use and variables.visible(use) or {})
  local suggestion = problems.suggestion(name, names)
  return fault .. (assigned and suggestion == "" and "; make it local" or suggestion)
end

-- A script may catch the same fault on every tick.
local last = {}

---@param chunk? string nil for code that is in no file
---@param line? integer
---@param globals table
---@param name string
---@param assigned boolean
---@return string
function strict.complaint_at(chunk, line, globals, name, assigned)
  local text = chunk and chunk:find("%.lua$") and native.source_text(chunk) or ""
  local key = ("%s:%s %s %s"):format(chunk, line, name, assigned)
  if last.key ~= key or last.text ~= text then
    local list, found = outline.of(text), nil
    -- Lua blames an assignment on the line where its value ends.
    for _, use in ipairs(variables.globals(list)) do
      found = list[use.at].text == name and list[use.at].line <= line and use or found
    end
    last = { key = key, text = text, said = strict.complaint(globals, name, assigned, list, found) }
  end
  return last.said
end

return strict
