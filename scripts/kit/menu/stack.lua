-- Which pages are open. This is all of a menu's state, so it rewinds and survives a reload.
local clock = require "runtime.clock"
local controls = require "kit.menu.controls"
local game = require "runtime.game"
local input = require "runtime.input"
local native = require "native"
local music = require "runtime.music"
local pages = require "kit.menu.pages"
local schema = require "runtime.schema"

local stack = {}

local PAUSE_MUFFLE = 0.7

---@class kit.OpenPage
---@field name string
---@field argument any
---@field cursor? integer nil until the player moves it
---@field first integer the first row that shows
---@field scrolled? boolean since the cursor last moved, so rows that it cannot reach may show
---@field drag? { row: integer?, share: number? } while the mouse holds a slider or the scroll bar
---@field [string] any

---`paused` says that the menu paused the game, and so will resume it.
---@type { open: kit.OpenPage[], paused: boolean? }
local kept = corbel.keep("kit.menu", { open = {} })

---@param paused boolean
local function pause(paused)
  kept.paused = paused or nil
  music.set_muffle("menu", paused and PAUSE_MUFFLE or 0)
  game.methods.pause(game.self, paused)
end

---Opens a page, and leaves the world running.
---@param name string
---@param argument any
function stack.push(name, argument)
  if not pages.exists(schema.expect(name, "string", "the page's name")) then
    error(pages.unknown(name))
  end
  if not kept.open[1] then
    controls.begin()
    input.borrow("menu", true)
  end
  table.insert(kept.open, { name = name, argument = argument, first = 1 })
end

---@param name string
---@param argument any
function stack.open(name, argument)
  native.changing()
  stack.push(name, argument)
  if #kept.open == 1 and not clock.paused then
    pause(true)
  end
end

function stack.close()
  native.changing()
  if kept.open[1] then
    kept.open = {}
  end
  input.borrow("menu", false)
  if kept.paused then
    pause(false)
  end
end

function stack.back()
  native.changing()
  table.remove(kept.open)
  if not kept.open[1] then
    stack.close()
  end
end

---@return kit.OpenPage?
function stack.top()
  return kept.open[#kept.open]
end

---@return string?
function stack.current()
  return kept.open[1] and stack.top().name
end

---@return string? name of the page that was opened first
function stack.bottom()
  return kept.open[1] and kept.open[1].name
end

---Closes what can no longer be open: a page that a reload removed, a menu whose pause a script has
---ended, and any menu once a door's fade has begun, since a pause would stop that fade.
function stack.tidy()
  while kept.open[1] and not pages.exists(stack.top().name) do
    stack.back()
  end
  if kept.open[1] and (input.borrowers.door or kept.paused and not clock.paused) then
    stack.close()
  end
end

return stack
