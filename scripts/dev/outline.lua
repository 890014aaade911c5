-- Adds to a script's tokens the function and the brackets that each one is in.
local tokens = require "dev.tokens"

local outline = {}

---@class runtime.Scope a function, or a file's top level
---@field line integer
---@field last_line? integer
---@field name? string the last part of the name that it is given
---@field method? runtime.Scope the innermost function, this one included, that declares `self`
---@field bracket? runtime.Bracket the one that is open where it begins
---@field returning? boolean within a return statement, while the tokens are being read

---@class runtime.Bracket
---@field text string
---@field at integer its token
---@field callee? string for a call's brackets, such as "corbel.audio.play" or "self:spawn"
---@field outer? runtime.Bracket

---@class runtime.Token
---@field scope? runtime.Scope
---@field bracket? runtime.Bracket
---@field returned? boolean it is in a return statement, and in none of that statement's brackets

local OPENS_BLOCK = { ["if"] = true, ["do"] = true, ["repeat"] = true }
local ENDS_RETURN = { ["end"] = true, ["else"] = true, ["elseif"] = true, ["until"] = true }
local CATCHERS = { "^x?pcall$", ":fails$" }

local is = tokens.is

---The names, joined by dots and colons, that end at `last`.
---@param list runtime.Token[]
---@param last integer
---@return string? path
---@return integer first
function outline.path_to(list, last)
  if not list[last] or list[last].type ~= "name" then
    return nil, last
  end
  local path, first = list[last].text, last
  while is(list[first - 1], ".") or is(list[first - 1], ":") do
    local owner = list[first - 2]
    if not owner or owner.type ~= "name" then
      return "?" .. list[first - 1].text .. path, first
    end
    path, first = owner.text .. list[first - 1].text .. path, first - 2
  end
  return path, first
end

---@param list runtime.Token[]
---@param at integer of the word `function`
---@param outer runtime.Scope
---@param bracket? runtime.Bracket
---@return runtime.Scope
local function open_function(list, at, outer, bracket)
  local open = at + 1
  while list[open] and not is(list[open], "(") do
    open = open + 1
  end
  local named = open > at + 1 and list[open - 1] or is(list[at - 1], "=") and list[at - 2]
  local scope = { line = list[at].line, name = named and named.text or nil, bracket = bracket }
  local has_self = open > at + 2 and is(list[open - 2], ":") or is(list[open + 1], "self")
  scope.method = has_self and scope or outer.method
  return scope
end

---@param source string
---@return runtime.Token[]
---@return runtime.Scope[] functions
function outline.of(source)
  local list, functions, blocks = tokens.of(source), {}, {}
  local scope, bracket = { line = 0 }, nil
  for at, token in ipairs(list) do
    local word = token.type ~= "string" and token.text or ""
    token.scope, token.bracket = scope, bracket
    token.returned = scope.returning and bracket == scope.bracket
    scope.returning = word == "return" or scope.returning and not ENDS_RETURN[word]
    if word == "function" then
      blocks[#blocks + 1], scope = scope, open_function(list, at, scope, bracket)
      functions[#functions + 1] = scope
    elseif OPENS_BLOCK[word] then
      blocks[#blocks + 1] = scope
    elseif word == "end" or word == "until" then
      scope.last_line = token.line
      scope = table.remove(blocks) or scope
    elseif word:find("^[({[]$") then
      local callee = word ~= "[" and outline.path_to(list, at - 1) or nil
      bracket = { text = word, at = at, callee = callee, outer = bracket }
    elseif word:find("^[])}]$") then
      bracket = bracket and bracket.outer
    end
  end
  return list, functions
end

---What is called with the string at `at` as the whole of its first argument.
---@param list runtime.Token[]
---@param at integer
---@return string?
function outline.callee_of(list, at)
  if not is(list[at - 1], "(") then
    return (outline.path_to(list, at - 1))
  end
  return (is(list[at + 1], ",") or is(list[at + 1], ")")) and list[at].bracket.callee or nil
end

---Whether a token is anywhere in the arguments of a call whose name fits one of the patterns.
---@param token { bracket?: runtime.Bracket }
---@param patterns string[]
---@return boolean
function outline.within(token, patterns)
  local bracket = token.bracket
  while bracket do
    for _, pattern in ipairs(bracket.callee and patterns or {}) do
      if bracket.callee:find(pattern) then
        return true
      end
    end
    bracket = bracket.outer
  end
  return false
end

---Whether a token or a function is where a fault is expected.
---@param token { bracket?: runtime.Bracket }
---@return boolean
function outline.caught(token)
  return outline.within(token, CATCHERS)
end

return outline
