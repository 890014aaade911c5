-- Tables do not remember their lines, so this finds where a script's text gives a key its value.
local outline = require "dev.outline"
local tokens = require "dev.tokens"

local key_lines = {}

---@class runtime.Entry a field of a constructor, an assignment, or a named function
---@field key string|integer
---@field line integer
---@field parent? runtime.Entry
---@field alias? string the variable that is its whole value
---@field rank integer of several that fit, the lowest is likeliest

-- A variable is less likely than a field, and anything in a function is less likely still.
local VARIABLE_RANK, FUNCTION_RANK = 100, 1000
local ALIAS_LIMIT = 8

local is = tokens.is

---@param text string
---@return table<string|integer, runtime.Entry[]> by_key
---@return table<string, runtime.Entry[]> strings each as an entry below the one that it is in
local function read_entries(text)
  local list, by_key, strings = outline.of(text), {}, {}
  -- By bracket or scope: the entry that it is the value of, its newest entry, its list's length.
  local owner, newest, count = {}, {}, {}

  local function add(key, token, parent, rank)
    rank = parent and parent.rank + 1 or rank + (token.scope.line > 0 and FUNCTION_RANK or 0)
    local entry = { key = key, line = token.line, parent = parent, rank = rank }
    by_key[key] = by_key[key] or {}
    table.insert(by_key[key], entry)
    return entry
  end
  local function add_path(path, token)
    local entry
    for key in (path or ""):gmatch("[^.:]+") do
      local is_field = entry and not entry.parent
      entry = add(key, token, entry, VARIABLE_RANK)
      entry.rank = entry.rank - (is_field and VARIABLE_RANK or 0)
    end
    return entry
  end

  for at, token in ipairs(list) do
    local before, bracket = list[at - 1], token.bracket
    local holder = bracket ~= token.scope.bracket and bracket or token.scope --[[@as table]]
    local key, value_at = tokens.key_at(list, at)
    local opens = before and (is(before, "{") or is(before, "("))
    if opens then
      owner[holder] =
        newest[before.bracket ~= before.scope.bracket and before.bracket or before.scope]
      newest[holder] = owner[holder]
    end
    if
      holder.text == "{"
      and (opens or is(before, ",") or is(before, ";"))
      and not is(token, "}")
    then
      count[holder] = (count[holder] or 0) + (key and 0 or 1)
      newest[holder] = add(key or count[holder], token, owner[holder], 0)
    elseif key and token.type == "name" then
      newest[holder] = add_path(outline.path_to(list, at), token)
    elseif key then
      newest[holder] = add(key, token, add_path(outline.path_to(list, at - 1), token), 0)
    elseif is(token, "return") then
      newest[holder] = nil
    elseif
      is(token, "(") and is(list[select(2, outline.path_to(list, at - 1)) - 1], "function")
    then
      add_path(outline.path_to(list, at - 1), { line = token.line, scope = { line = 0 } })
    end
    if token.type == "string" then
      strings[token.text] = strings[token.text] or {}
      table.insert(strings[token.text], { line = token.line, parent = newest[holder] })
    elseif key and list[value_at] and list[value_at].type == "name" then
      newest[holder].alias = list[value_at].text
    end
  end
  return by_key, strings
end

---Whether the first `last` keys lead to the entry. They may leave out a place in a list.
---@param entry? runtime.Entry
---@param keys (string|integer)[]
---@param last integer
---@return boolean
local function leads_to(entry, keys, last)
  if last == 0 or not entry then
    return last == 0
  elseif entry.key == keys[last] then
    return leads_to(entry.parent, keys, last - 1)
  end
  return type(entry.key) == "number" and leads_to(entry.parent, keys, last)
end

---@param by_key table<string|integer, runtime.Entry[]>
---@param keys (string|integer)[]
---@param aliases integer how many have been followed
---@return runtime.Entry? entry for as many of the keys as are written out
---@return integer found how many that is
local function find(by_key, keys, aliases)
  for last = #keys, 1, -1 do
    local best
    for _, entry in ipairs(by_key[keys[last]] or {}) do
      best = (not best or entry.rank < best.rank) and leads_to(entry, keys, last) and entry or best
    end
    if best and best.alias and last < #keys and aliases < ALIAS_LIMIT then
      local further, found = find(by_key, { best.alias, table.unpack(keys, last + 1) }, aliases + 1)
      if found > 1 then
        return further, last + found - 1
      end
    end
    if best then
      return best, last
    end
  end
  return nil, 0
end

---@param entry? runtime.Entry
---@param outer? runtime.Entry nil is the whole file
---@return boolean
local function is_inside(entry, outer)
  return entry == outer or entry ~= nil and is_inside(entry.parent, outer)
end

-- A script's faults come one after another.
local last_text, last_entries, last_strings

---@param text string
---@param keys (string|integer)[] that lead from what the script returns to a value. The
---last may be a string that is written anywhere inside that value.
---@return integer line 1 if none of them is written out
function key_lines.find(text, keys)
  if #keys == 0 then
    return 1
  elseif text ~= last_text then
    last_entries, last_strings = read_entries(text)
    last_text = text
  end
  local entry, found = find(last_entries, keys, 0)
  for _, written in ipairs(found < #keys and last_strings[keys[#keys]] or {}) do
    if is_inside(written, entry) then
      return written.line
    end
  end
  -- The outer keys may be in another file, or put together by a function.
  for first = 2, #keys do
    entry = entry or find(last_entries, { table.unpack(keys, first) }, 0)
  end
  return entry and entry.line or 1
end

---@param text string
---@param long string the value of a long string
---@return integer? line on which that value begins
function key_lines.of_long_string(text, long)
  for _, token in ipairs(tokens.of(text)) do
    local written = token.type == "string" and token.text:gsub("\r\n?", "\n")
    if written == long or written == "\n" .. long then
      return token.line + #written - #long
    end
  end
end

return key_lines
