-- The entry points that C calls.
local game = require "runtime.game"
local native = require "native"
local observe = require "runtime.observe"
local world = require "runtime.world"

local entries = {
  tick = world.tick,
  reload = world.reload,
  hash = observe.hash,
  trace = observe.trace_line,
  footprint = observe.footprint,
}

function entries.start()
  world.load()
  world.start(native.launch().room)
end

---@return string
function entries.title()
  return game.def.title or "Corbel"
end

---@return integer width
---@return integer height
function entries.resolution()
  return game.width, game.height
end

local TOOLS = {
  check = true,
  console = true,
  debugger = true,
  explorer = true,
  inspector = true,
  misspelt = true,
  overlay = true,
  tester = true,
  zone_edits = true,
}

-- "save.write" is `write` in runtime/save.lua, and "tester.load" is `load` in
-- dev/tester.lua. A module is loaded when it is first asked for.
return setmetatable(entries, {
  __index = function(_, name)
    local module, entry = name:match("^(.*)%.([^.]*)$")
    return require((TOOLS[module] and "dev." or "runtime.") .. module)[entry]
  end,
})
