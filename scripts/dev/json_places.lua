-- Finds where values lie in JSON text, so that one can be rewritten and every other byte kept.
local json_places = {}

---@param text string
---@param at integer just after a string's opening quote
---@return integer after its closing quote
local function skip_string(text, at)
  local stop = text:find('["\\]', at)
  while stop and text:sub(stop, stop) == "\\" do
    stop = text:find('["\\]', stop + 2)
  end
  return (stop or #text) + 1
end

---@param text string
---@param at integer the object's opening brace
---@return table<string, integer> members where the value of each begins
---@return integer after the closing brace
function json_places.members(text, at)
  local members, depth = {}, 0
  repeat
    local mark, after = text:match('([{}"])()', at)
    at = after or #text + 1
    if mark == '"' then
      at = skip_string(text, after)
      local key = text:sub(after, at - 2)
      if depth == 1 and not members[key] then
        members[key] = text:match("^%s*:%s*()", at)
      end
    else
      depth = depth + (mark == "{" and 1 or -1)
    end
  until depth <= 0 or not mark
  return members, at
end

---@param text string
---@param at? integer the opening bracket of a list of objects
---@return table<string, integer>[] objects the members of each
function json_places.objects(text, at)
  local objects = {}
  at = at and text:match("^%[%s*(){", at)
  while at do
    local members, after = json_places.members(text, at)
    objects[#objects + 1] = members
    at = text:match("^%s*,%s*(){", after)
  end
  return objects
end

---@param text string
---@param at? integer
---@return runtime.Number? number nil if the value is something else
function json_places.number(text, at)
  local digits = at and text:match("^%-?%d[%d.eE+-]*", at)
  local value = digits and tonumber(digits)
  return value and { first = at, last = at + #digits - 1, value = value }
end

---@param text string
---@param at? integer the opening bracket of a list of two numbers
---@return runtime.Number? x
---@return runtime.Number? y
function json_places.pair(text, at)
  local x = json_places.number(text, at and text:match("^%[%s*()", at))
  return x, json_places.number(text, x and text:match("^%s*,%s*()", x.last + 1))
end

---@param text string
---@param at? integer
---@return string? string as it is written, with any escapes
function json_places.string(text, at)
  if at and text:sub(at, at) == '"' then
    return text:sub(at + 1, skip_string(text, at + 1) - 2)
  end
end

return json_places
