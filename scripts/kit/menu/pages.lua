-- The menus' pages, by name. A page is code: it is built afresh whenever it is needed, so it
-- follows a reload and the game. Only its name and its cursor are state (see stack.lua).
local game = require "runtime.game"
local input = require "runtime.input"
local native = require "native"
local problems = require "runtime.problems"
local schema = require "runtime.schema"
local settings = require "runtime.settings"
local tables = require "runtime.tables"

local pages = {}

---@alias kit.PageBuilder fun(page: table, game: corbel.Game, argument: any): corbel.MenuPage?

---@type table<string, kit.PageBuilder> the kit's own
pages.ready = {}
---@type table<string, { build: kit.PageBuilder, place: runtime.Place }> the game's
local defined = {}

local PAGE_KEYS = {
  title = "string",
  text = "string",
  cursor = "count",
  panel = "boolean",
  x = "coordinate",
  y = "coordinate",
  width = "count",
  closes = "boolean",
  draw = "function",
}
local ITEM_KEYS = {
  label = "string",
  detail = "string",
  disabled = "boolean",
  choose = "function",
  page = "string",
  argument = "any",
  setting = "string",
  action = "string",
  value = "function|string|number|boolean",
  adjust = "function",
  set = "function",
}
-- This is private to the kit's pages. A game's function may only pass it on in one that it changes.
local READY_KEYS = { control = "function" }

---@param name string
---@param build kit.PageBuilder
function pages.define(name, build)
  schema.expect(name, "string", "the page's name")
  local chunk, line = native.defined_at(schema.expect(build, "function", "the page"))
  local where = ("%s:%d"):format(native.chunk_path(chunk), line)
  local place = problems.labelled(problems.fixed_place(where), ("page '%s'"):format(name))
  defined[name] = { build = build, place = place }
end

---@param name string
---@return boolean
function pages.exists(name)
  return (defined[name] or pages.ready[name]) ~= nil
end

---@param name string
---@return string
function pages.unknown(name)
  return problems.unknown("page", name, tables.merge(pages.ready, defined))
end

---@param item any
---@param place runtime.Place
local function check_item(item, place)
  item = schema.check_table(place, item, ITEM_KEYS, "item key")
  if item.page and not pages.exists(item.page) then
    place:report(pages.unknown(item.page))
  elseif item.setting then
    problems.try(place, settings.describe, item.setting)
  elseif item.action then
    problems.try(place, input.bit, item.action)
  elseif not item.label then
    place:report("an item needs a `label`, a `setting` or an `action`")
  end
end

---@param page any
---@param place runtime.Place
---@param name string
local function check(page, place, name)
  local keys = pages.ready[name] and tables.merge(PAGE_KEYS, READY_KEYS) or PAGE_KEYS
  schema.check_table(place, page, keys, "page key", function(key, item)
    if math.type(key) ~= "integer" then
      place:report(problems.unknown("page key", key, PAGE_KEYS))
    elseif key < 1 or key > 1 and page[key - 1] == nil then
      place:report(("the list of items has a gap before item %d"):format(key))
    else
      check_item(item, problems.labelled(place, "item " .. key))
    end
  end)
end

---The game's function gets the kit's page of that name, if there is one, to change or replace.
---@param name string
---@param argument any
---@return corbel.MenuPage
function pages.build(name, argument)
  local ready, own = pages.ready[name], defined[name]
  local page = ready and ready({}, game.self, argument) or {}
  if own then
    page = own.build(page, game.self, argument) or page
    check(page, own.place, name)
  end
  return page
end

---For `corbel check`. A page that needs an argument or a room cannot be built here, and passes.
function pages.check_all()
  for name, own in pairs(defined) do
    local built, page = pcall(function()
      local ready = pages.ready[name] and pages.ready[name]({}, game.self) or {}
      return own.build(ready, game.self) or ready
    end)
    if built then
      check(page, own.place, name)
    end
  end
end

return pages
