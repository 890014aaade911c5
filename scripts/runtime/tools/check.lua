-- `corbel check`: loads every script, map and asset without playing, and collects every problem.
local game = require "runtime.game"
local kinds = require "runtime.kinds"
local modules = require "runtime.modules"
local names = require "runtime.tools.check_names"
local native = require "native"
local problems = require "runtime.problems"
local room_scripts = require "runtime.room_scripts"
local rooms = require "runtime.rooms"
local survey = require "runtime.tools.survey"
local systems = require "runtime.systems"
local world = require "runtime.world"

local check = {}

---@type string[]
local found = problems.collect()
---@type { place: runtime.Place, run: function }[] each gets a call, and so a time limit, of its own
local steps = {}
local steps_done = 0

---@param place runtime.Place blamed for a failure that names no place itself
---@param run function
local function add_step(place, run)
  steps[#steps + 1] = { place = place, run = run }
end

local function check_start()
  local start = game.def.start
  if start and not room_scripts.find(start) then
    game.place:at("start"):report(room_scripts.unknown(start))
  end
end

---@param name string
local function check_kind(name)
  local kind = kinds.find(name)
  if kind then
    systems.run("check_kind", kind)
  end
end

---A line that loading has faulted already is not reported a second time in other words.
---@param chunk string
local function check_names(chunk)
  local known = "\n" .. table.concat(found, "\n")
  names.check_script(chunk, function(line, message)
    local place = ("%s:%d: "):format(native.chunk_path(chunk), line)
    local name = message:match("'(.-)'") or ""
    local _, at = known:find("\n" .. place, 1, true)
    if not (at and known:find(name, at, true)) and not message:find("^%S+%.lua:%d+: ") then
      found[#found + 1] = place .. message
    end
  end)
end

local function add_content_steps()
  add_step(game.place, check_start)
  for _, name in ipairs(modules.names_in("entities")) do
    add_step(problems.place("entities/" .. name .. ".lua"), function()
      check_kind(name)
    end)
  end
  for _, id in ipairs(room_scripts.ids()) do
    add_step(problems.place("rooms/" .. id .. ".lua"), function()
      local room = rooms.describe(id)
      -- One system's failure must not hide what the others would find.
      for _, check_room in ipairs(systems.all("check_room")) do
        check.attempt(room.place, check_room, room)
      end
      names.note_room(room)
    end)
  end
end

---@param place runtime.Place
---@param run function
---@return boolean ok
function check.attempt(place, run, ...)
  local ok, message = xpcall(run, native.describe, ...)
  if not ok then
    message = tostring(message):match("[^\n]*")
    local engines = message:find(native.chunk_path("corbel/"), 1, true) == 1
    found[#found + 1] = engines and place:describe() .. ": " .. message:gsub("^.-%.lua:%d+: ", "")
      or message
  end
  return ok
end

function check.begin()
  -- With a broken game.lua, the rest is checked against the kit's defaults.
  if not check.attempt(game.place, world.load) then
    check.attempt(game.place, game.configure, { start = modules.names_in("rooms")[1] or "" })
  end
  local chunks = survey.scripts()
  for _, chunk in ipairs(chunks) do
    add_step(problems.place(chunk), function()
      modules.load(chunk)
    end)
  end
  check.attempt(game.place, add_content_steps)
  for _, chunk in ipairs(chunks) do
    add_step(problems.place(chunk), function()
      check_names(chunk)
    end)
  end
end

---@return string "more" until all is checked
function check.step()
  steps_done = steps_done + 1
  local step = steps[steps_done]
  if step then
    check.attempt(step.place, step.run)
  end
  return step and "more" or ""
end

---@return string problems one to a line, each once
function check.results()
  local lines, seen = {}, {}
  for _, text in ipairs(found) do
    lines[#lines + 1] = not seen[text] and text .. "\n" or nil
    seen[text] = true
  end
  return table.concat(lines)
end

return check
