-- game.lua's `actions`: the game's own, and other controls for those that exist already.
local input = require "runtime.input"
local native = require "native"
local schema = require "runtime.schema"

---@class runtime.Actions: runtime.System
local actions = { game_keys = { actions = "table" } }

---@param place runtime.Place
---@param name any
---@param controls any
local function declare(place, name, controls)
  if type(name) ~= "string" then
    place:report('list actions by name, as in { sneak = { "key:Left Shift" } }')
  elseif schema.check(place, controls, "table|string", "an action's controls") then
    local problem =
      native.bind_action(name, type(controls) == "string" and { controls } or controls)
    if problem then
      place:report(problem)
    end
  end
end

---@param def table
---@param place runtime.Place
function actions.configure(def, place)
  native.reset_actions()
  for name, controls in pairs(input.default_controls) do
    native.bind_action(name, controls)
  end
  for name, controls in pairs(def.actions or {}) do
    declare(place:at("actions"):at(name), name, controls)
  end
end

return actions
