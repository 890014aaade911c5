-- Reads this tick's input for a menu. Menus have actions of their own that cannot be rebound, so
-- the player can always use them. The game's usual actions work as well.
local input = require "runtime.input"
local style = require "kit.menu.style"
local words = require "kit.menu.words"

local controls = {}

-- engine/store/settings.c knows this prefix.
controls.PREFIX = "kit_menu_"
local CLICK = { "click", "mouse:left" }
local OWN = {
  { "left", "key:Left", "pad:dpleft" },
  { "right", "key:Right", "pad:dpright" },
  { "up", "key:Up", "pad:dpup" },
  { "down", "key:Down", "pad:dpdown" },
  { "confirm", "key:Return", "key:Space", "key:Keypad Enter", "pad:a" },
  { "back", "key:Escape", "key:Backspace", "mouse:right", "pad:b" },
  CLICK,
}
local USUAL =
  { "left", "right", "up", "down", "jump", "interact", "attack", "attack2", "dash", "pause" }
local REPEAT_AFTER, REPEAT_EVERY = 20, 5 -- ticks

---@class kit.MenuIntent
---@field x integer -1, 0 or 1: a step, which repeats while the direction is held
---@field y integer
---@field held_x integer
---@field held_y integer
---@field repeating boolean
---@field confirm boolean
---@field back boolean
---@field click boolean
---@field dragging boolean the mouse's button is down
---@field pointer_x integer in the kit's units
---@field pointer_y integer
---@field moved_x integer since the last tick
---@field moved_y integer
---@field wheel integer

---@type { x: integer, y: integer, ticks: integer?, pointer_x: integer, pointer_y: integer }
local last = corbel.keep("kit.menu.controls", { x = 0, y = 0, pointer_x = 0, pointer_y = 0 })

---A game that has no menus gets none of these actions, and none of the menus' words.
function controls.declare()
  words.declare()
  for _, action in ipairs(OWN) do
    input.declare(controls.PREFIX .. action[1], { table.unpack(action, 2) })
  end
end

---For a dialogue's answers, which take the mouse in a game that may have no menus.
function controls.declare_click()
  input.declare(controls.PREFIX .. CLICK[1], { CLICK[2] })
end

---@param name string
---@return boolean
local function own_pressed(name)
  return input.pressed(controls.PREFIX .. name)
end

---@param negative string
---@param positive string
---@return integer
local function axis(negative, positive)
  local own = input.axis(controls.PREFIX .. negative, controls.PREFIX .. positive)
  return own ~= 0 and own or input.axis(negative, positive)
end

---@return integer x
---@return integer y
function controls.pointer()
  local unit, x, y = style.unit(), input.pointer()
  return x // unit, y // unit
end

---For when a menu opens: a direction that is held already, as when running, does not count.
function controls.begin()
  last.x, last.y, last.ticks = axis("left", "right"), axis("up", "down"), nil
  last.pointer_x, last.pointer_y = controls.pointer()
end

---Keeps this tick's presses from the game.
---@param intent? kit.MenuIntent
function controls.consume(intent)
  -- The control that chose a row may also hold an action of the game's own.
  local acted = intent and (intent.confirm or intent.back or intent.click)
  for _, name in ipairs(acted and input.names() or USUAL) do
    input.consume(name)
  end
  for _, action in ipairs(OWN) do
    input.consume(controls.PREFIX .. action[1])
  end
end

---@param intent kit.MenuIntent
local function read_steps(intent)
  local x, y = axis("left", "right"), axis("up", "down")
  intent.held_x, intent.held_y = x, y
  intent.x, intent.y = x ~= last.x and x or 0, y ~= last.y and y or 0
  if intent.x ~= 0 or intent.y ~= 0 then
    last.ticks = 0
  elseif x == 0 and y == 0 then
    last.ticks = nil
  elseif last.ticks then
    last.ticks = last.ticks + 1
  end
  local overdue = (last.ticks or 0) - REPEAT_AFTER
  intent.repeating = overdue >= 0 and overdue % REPEAT_EVERY == 0
  if intent.repeating then
    intent.x, intent.y = x, y
  end
  last.x, last.y = x, y
end

---@return kit.MenuIntent
function controls.read()
  local intent = { wheel = input.wheel(), dragging = input.held(controls.PREFIX .. "click") }
  -- One control may hold two actions, such as the menu's "up" and a rebound "jump".
  local has_own = false
  for _, action in ipairs(OWN) do
    has_own = has_own or own_pressed(action[1])
  end
  local usual_confirm = input.pressed("jump")
    or input.pressed("interact")
    or input.pressed("attack")
  intent.confirm = own_pressed("confirm") or usual_confirm and not has_own
  intent.back = own_pressed("back") or input.pressed("pause") and not has_own
  intent.click = own_pressed("click")
  read_steps(intent)
  local x, y = controls.pointer()
  intent.pointer_x, intent.pointer_y = x, y
  intent.moved_x, intent.moved_y = x - last.pointer_x, y - last.pointer_y
  last.pointer_x, last.pointer_y = x, y
  return intent
end

return controls
