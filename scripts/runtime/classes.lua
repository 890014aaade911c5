-- Moves live objects onto the classes that a reload has just made. When a game's file has run, each
-- table that it made is named after the path that leads to it, such as "bat.lua:Wing" for a local.
-- After a reload, tables of the same name are the old and new versions of one class.
local native = require "native"

local classes = {}

-- A longer list is data, and is not searched for classes.
local LIST_LIMIT = 256
-- These keys lead to a base class. An edit may change the base, so any other path gives a better
-- name.
local TO_BASE = { super = true, _base = true, base = true, parent = true, __index = true }

---@alias classes.Names table<string, table>

---@type table<string, classes.Names> by chunk
local named = {}
---@type table<string, classes.Names> the same before the reload that is under way
local before = {}
---@type table<any, boolean> what belongs to a file that has finished, or to the engine
local claimed = {}

---@param value any
---@return boolean
local function can_lead_on(value)
  return type(value) == "function" or type(value) == "table" and not native.is_entity(value)
end

---Keeps a table, such as a module of the engine's, out of every search.
---@param value any
function classes.ignore(value)
  if can_lead_on(value) then
    claimed[value] = true
  end
end

---Names the tables that a file has made. It has just run, so play has not rearranged them yet.
---@param chunk string
---@param exports table<string, any> what it returned, and the globals that it defined
function classes.name_tables(chunk, exports)
  local names = {}
  -- Each is a queue of values and their names. A queue waits until the earlier ones are empty.
  local by_name, by_position, by_inheritance = { at = 1 }, { at = 1 }, { at = 1 }

  local function add(queue, value, name)
    queue[#queue + 1] = value
    queue[#queue + 1] = name
  end

  local function is_new(value)
    return can_lead_on(value) and not claimed[value]
  end

  local function search_function(body, name)
    local source = native.defined_at(body)
    local index, key, value = 1, native.upvalue(body, 1)
    while key and not source:find("^corbel/") do
      if is_new(value) then
        local own = source == chunk
        add(own and by_name or by_inheritance, value, (own and ":" or name .. ":") .. key)
        -- Two locals may share a name, and then the second goes by its function's.
        add(by_inheritance, value, name .. ":" .. key)
      end
      index = index + 1
      key, value = native.upvalue(body, index)
    end
  end

  local function search_table(values, name)
    local metatable = native.raw_metatable(values)
    if is_new(metatable) then
      add(by_inheritance, metatable, name .. "^")
    end
    if rawlen(values) > LIST_LIMIT then
      return
    end
    for key, value in native.raw_pairs(values) do
      if is_new(value) and type(key) == "string" then
        add(TO_BASE[key] and by_inheritance or by_name, value, name .. "." .. key)
      elseif is_new(value) and type(key) == "number" then
        add(by_position, value, name .. "[" .. key .. "]")
      end
    end
  end

  local function first_waiting()
    return by_name[by_name.at] and by_name
      or by_position[by_position.at] and by_position
      or by_inheritance[by_inheritance.at] and by_inheritance
  end

  search_table(exports, "")
  local queue = first_waiting()
  while queue do
    local value, name = queue[queue.at], queue[queue.at + 1]
    queue.at = queue.at + 2
    -- A chain of tables would make names of any length.
    name = #name > 64 and "#" .. native.hash_text(name) or name
    if not claimed[value] and type(value) == "function" then
      claimed[value] = true
      search_function(value, name)
    elseif not claimed[value] and not names[name] then
      claimed[value], names[name] = true, value
      search_table(value, name)
    end
    queue = first_waiting()
  end
  named[chunk] = names
end

---@param kept table<string, any> the chunks that will not run again
function classes.begin_reload(kept)
  before, named, claimed = named, {}, {}
  for chunk in pairs(kept) do
    named[chunk], before[chunk] = before[chunk], nil
    for _, value in native.unordered_next, named[chunk] or {} do
      claimed[value] = true
    end
  end
end

---Every class library keeps a metamethod, or a field of its own that looks like one, in a class.
---@param value table
---@return boolean
local function looks_like_class(value)
  for key in native.unordered_next, value do
    if type(key) == "string" and key:sub(1, 2) == "__" then
      return true
    end
  end
  return false
end

---@param value table
---@return boolean
local function has_functions(value)
  for _, item in native.unordered_next, value do
    if type(item) == "function" then
      return true
    end
  end
  return false
end

---@param keyed table
---@param new_classes table<table, table>
local function replace_keys(keyed, new_classes)
  for old, new in pairs(new_classes) do
    local value = rawget(keyed, old)
    if value ~= nil then
      rawset(keyed, old, nil)
      if rawget(keyed, new) == nil then
        rawset(keyed, new, value)
      end
    end
  end
end

---Call this once every file has run again.
function classes.finish_reload()
  local new_tables, new_classes, any = {}, {}, false
  for chunk, names in pairs(before) do
    for name, old in pairs(names) do
      local new = named[chunk] and named[chunk][name]
      if new and not rawequal(new, old) then
        new_classes[old] = looks_like_class(old) and looks_like_class(new) and new or nil
        new_tables[old] = (new_classes[old] or has_functions(new)) and new or nil
        any = any or new_tables[old] ~= nil
      end
    end
  end
  before = {}
  if any then
    for keyed in pairs(native.replace_references(new_tables, new_classes)) do
      replace_keys(keyed, new_classes)
    end
  end
end

return classes
