-- The one way to make a function public. Everything added here must stay compatible, and must be
-- declared in scripts/api under the same owner.
local editions = require "runtime.editions"
local tables = require "runtime.tables"

local public = {}

---@alias runtime.Class "corbel.Entity"|"corbel.Room"|"corbel.Game"

---@type table<runtime.Class, { group: string, methods: table<string, function> }>
local classes = {
  ["corbel.Entity"] = { group = "entity_method", methods = {} },
  ["corbel.Room"] = { group = "room_method", methods = {} },
  ["corbel.Game"] = { group = "game_method", methods = {} },
}

---What scripts know as the global `corbel`.
---@type table<string, any>
public.corbel = {}

---Call it at the top level of the module that implements the functions.
---@param owner string "corbel", one of its tables such as "corbel.audio", or a class. All
---three classes get what is added to "corbel.Owner".
---@param functions table<string, function>
function public.add(owner, functions)
  if classes[owner] then
    tables.assign(classes[owner].methods, functions)
  elseif owner == "corbel.Owner" then
    for class in pairs(classes) do
      public.add(class, functions)
    end
  elseif owner == "corbel" then
    tables.assign(public.corbel, functions)
  else
    local name = owner:match("^corbel%.([%l_]+)$") or error("no such owner: " .. owner)
    local existing = public.corbel[name]
    public.corbel[name] = tables.assign(type(existing) == "table" and existing or {}, functions)
  end
end

---@param class runtime.Class
---@return table<string, any> methods those that the game's edition has, in a new table
function public.methods(class)
  return editions.visible(classes[class].group, classes[class].methods)
end

return public
