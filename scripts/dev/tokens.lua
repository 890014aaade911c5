-- Splits Lua source into tokens, for tools that read a script without running it.
local tokens = {}

---@class runtime.Token
---@field type "name"|"number"|"string"|"symbol"
---@field text string a string's is what lies between its quotes
---@field first integer
---@field last integer
---@field line integer

---@param source string
---@param at integer
---@return integer? last of the long bracket that opens at `at`
---@return string? contents
local function long_bracket(source, at)
  local equals, start = source:match("^%[(=*)%[()", at)
  if not equals then
    return nil
  end
  local close, last = source:find("]" .. equals .. "]", start, true)
  return last or #source, source:sub(start, (close or #source + 1) - 1)
end

---@param source string
---@param at integer
---@return integer last
local function quoted(source, at)
  local stops = "[\\" .. source:sub(at, at) .. "]"
  local stop = source:find(stops, at + 1)
  while stop and source:sub(stop, stop) == "\\" do
    stop = source:find(stops, stop + 2)
  end
  return stop or #source
end

---@param source string
---@param at integer
---@return string? type nil for a comment
---@return integer last
---@return string? text
local function read(source, at)
  if source:find("^%-%-", at) then
    return nil, long_bracket(source, at + 2) or source:find("[\r\n]", at) or #source
  end
  local last, contents = long_bracket(source, at)
  if last then
    return "string", last, contents
  elseif source:find("^[\"']", at) then
    last = quoted(source, at)
    return "string", last, source:sub(at + 1, last - 1)
  elseif source:find("^%.?%d", at) then
    local after = source:match("^[%d.]+[eE][+-]%d+()", at) or source:match("^[%w.]+()", at)
    return "number", after - 1
  end
  local after = source:match("^[%w_]+()", at)
  if after then
    return "name", after - 1
  end
  after = source:match("^[=~<>]=()", at)
    or source:match("^%.%.%.?()", at)
    or select(2, source:match("^([<>/:])%1()", at))
  return "symbol", (after or at + 1) - 1
end

---As for Lua, a line ends at CR, at LF, or at one of each.
---@param source string
---@param from integer
---@return integer? last
local function line_break(source, from)
  local first = source:find("[\r\n]", from)
  local pair = first and source:sub(first, first + 1)
  return (pair == "\r\n" or pair == "\n\r") and first + 1 or first
end

---@param source string
---@return runtime.Token[]
function tokens.of(source)
  local list, line, next_break = {}, 1, line_break(source, 1)
  local at = source:find("%S")
  while at do
    while next_break and next_break < at do
      line, next_break = line + 1, line_break(source, next_break + 1)
    end
    local kind, last, text = read(source, at)
    if kind then
      text = text or source:sub(at, last)
      list[#list + 1] = { type = kind, text = text, first = at, last = last, line = line }
    end
    at = source:find("%S", last + 1)
  end
  return list
end

---Whether the token is this name or symbol, and not a string that spells it.
---@param token? runtime.Token
---@param text string
---@return boolean
function tokens.is(token, text)
  return token ~= nil and token.text == text and token.type ~= "string"
end

---@param list runtime.Token[]
---@param at integer the first token of a key
---@return string? key
---@return integer? value_at
function tokens.key_at(list, at)
  local token = list[at]
  if token.type == "name" and tokens.is(list[at + 1], "=") then
    return token.text, at + 2
  elseif
    tokens.is(token, "[")
    and tokens.is(list[at + 2], "]")
    and tokens.is(list[at + 3], "=")
  then
    return list[at + 1].text, at + 4
  end
end

return tokens
