-- Turns a page's items into rows, so that buttons, settings and actions are all handled alike. A
-- row's value may be a setting that only `draw` can read, so nothing that a tick calls here depends
-- on a value.
local settings = require "runtime.settings"
local stack = require "kit.menu.stack"
local tables = require "runtime.tables"
local words = require "kit.menu.words"

local items = {}

---@class kit.MenuRow: corbel.MenuItem
---@field label string
---@field steps? integer how many places a slider has, beyond its first
---@field caption? fun(): string in `draw`: the number beside a slider
---@field cycles? boolean it steps through a list
---@field options? string[] every text that its value can be

local DEFAULT_STEPS, MOST_STEPS = 10, 1000

---@param row kit.MenuRow
---@param name string
---@param def corbel.SettingDef
local function as_slider(row, name, def)
  local range = def.max - def.min
  row.steps = math.max(1, math.min(MOST_STEPS, math.ceil(range / def.step - 1e-6)))
  function row.value()
    return (settings.get(name) - def.min) / range
  end
  function row.adjust(_, direction)
    settings.adjust(name, direction * def.step)
  end
  function row.set(_, share)
    local value = def.min + math.floor(share * range / def.step + 0.5) * def.step
    settings.set(name, share < 1 and math.min(def.max, value) or def.max)
  end
  if def.min ~= 0 or def.max ~= 1 then
    function row.caption()
      return ("%g"):format(settings.get(name))
    end
  end
end

---@param row kit.MenuRow
---@param name string
local function as_setting(row, name)
  local def = settings.describe(name)
  row.label = row.label or words.setting(name, def.label)
  if not def.choices and type(def.default) == "number" then
    return as_slider(row, name, def)
  end
  row.cycles, row.options = def.choices ~= nil, {}
  for index, choice in ipairs(def.choices or {}) do
    row.options[index] = words.choice(name, choice)
  end
  function row.adjust(_, direction)
    settings.adjust(name, direction)
  end
  function row.value()
    local value = settings.get(name)
    return def.choices and words.choice(name, value) or value
  end
end

---@param item corbel.MenuItem
---@return kit.MenuRow
function items.row_of(item)
  local row = tables.merge(item) --[[@as kit.MenuRow]]
  if item.setting then
    as_setting(row, item.setting)
  elseif item.action then
    row.label = row.label or words.action(item.action)
    function row.choose()
      corbel.input.rebind(item.action)
    end
  elseif item.set then
    row.steps = DEFAULT_STEPS
  elseif item.adjust then
    row.cycles = true
  end
  return row
end

---What confirming does. A row that only steps, such as a toggle, steps forward.
---@param row kit.MenuRow
---@param game corbel.Game
---@return boolean acted
function items.choose(row, game)
  if row.choose then
    row.choose(game)
  end
  if row.page then
    stack.open(row.page, row.argument)
  elseif not row.choose and row.adjust and not row.steps then
    row.adjust(game, 1)
  elseif not row.choose then
    return false
  end
  return true
end

return items
