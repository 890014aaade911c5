-- `corbel check`: loads every script, map and asset without playing, and collects every problem.
local calls = require "dev.check_calls"
local cameras = require "dev.check_cameras"
local check_text = require "dev.check_text"
local check_variables = require "dev.check_variables"
local editions = require "runtime.editions"
local files = require "dev.check_files"
local game = require "runtime.game"
local kinds = require "runtime.kinds"
local modules = require "runtime.modules"
local names = require "dev.check_names"
local native = require "native"
local outline = require "dev.outline"
local problems = require "runtime.problems"
local room_scripts = require "runtime.room_scripts"
local rooms = require "runtime.rooms"
local seams = require "dev.check_seams"
local survey = require "dev.survey"
local systems = require "runtime.systems"
local tables = require "runtime.tables"
local languages = require "runtime.text"
local third_party = require "runtime.third_party"
local world = require "runtime.world"

local check = {}

local DECLARED_BY_GAME = tables.set_of "blend action layer weapon shake"

---@type string[]
local found = problems.collect()
---@type { place: runtime.Place, run: function }[] each gets a call, and so a time limit, of its own
local steps = {}
local steps_done = 0
-- The text of game.lua, if it did not load.
local unread_game = ""
---@type table<string, boolean> the scripts whose top level ran to its end
local loaded = {}

---@param place runtime.Place blamed for a failure that names no place itself
---@param run function
local function add_step(place, run)
  steps[#steps + 1] = { place = place, run = run }
end

---@param name string
local function check_kind(name)
  local kind = kinds.find(name)
  if kind then
    systems.run("check_kind", kind)
    -- A kind that others extend may leave its states to them.
    if kind.def.initial and not kind.def.states and not survey.extends(name) then
      kind.place
        :at("initial")
        :report(("unknown state '%s'; the kind has no `states`"):format(kind.def.initial))
    end
  end
end

---Whether loading has already reported this name at this line, perhaps in other words. If so, that
---report gains any advice that it lacks.
---@param place string
---@param message string
---@return boolean
local function joins_known(place, message)
  local name = (message:match("'(.-)'") or ""):match("[^/:]*$")
  local word = name:find("^[%w_]+$") and "%f[%w_]" .. name .. "%f[^%w_]" or name:gsub("%p", "%%%0")
  for index, text in ipairs(found) do
    if text:sub(1, #place) == place and text:find(word, #place) then
      found[index] = text .. (not text:find("; ") and message:match("; .*") or "")
      return true
    end
  end
  return false
end

---Reads a script for the faults that only playing would reach.
---@param chunk string
local function add_text_steps(chunk)
  local path = native.chunk_path(chunk)
  local function report(token, message)
    local start = message and ("%s:%d: "):format(path, token.line)
    if start and not joins_known(start, message) then
      found[#found + 1] = start .. message
    end
  end
  local function report_uncaught(token, message)
    report(token, message and not outline.caught(token) and message or nil)
  end
  local place, list, script = problems.place(chunk), nil, nil
  add_step(place, function()
    local outlined, functions = outline.of(native.source_text(chunk) or "")
    list, script = outlined, names.read_script(chunk, functions)
  end)
  add_step(place, function()
    if list and script and pcall(native.compile, chunk, {}) then
      check_variables.run(list, loaded[chunk], report)
      calls.run(script, list, report_uncaught)
      if not chunk:find("^tests/") then
        files.open_distant(list)
      end
    end
  end)
  add_step(place, function()
    -- The steps are kept, and must not keep every script's tokens.
    local last_list, last_script = list, script
    list, script = nil, nil
    if last_list and last_script then
      names.check_script(last_script, last_list, report)
    end
  end)
end

local function add_content_steps()
  local unread_rooms = {}
  add_step(game.place, room_scripts.check_start)
  for _, name in ipairs(modules.names_in("entities")) do
    add_step(problems.place("entities/" .. name .. ".lua"), function()
      check_kind(name)
    end)
  end
  for _, id in ipairs(room_scripts.ids()) do
    local chunk = "rooms/" .. id .. ".lua"
    unread_rooms[chunk] = true
    add_step(problems.place(chunk), function()
      local room = rooms.describe(id)
      -- One system's failure must not hide what the others would find.
      for _, check_room in ipairs(systems.all("check_room")) do
        check.attempt(room.place, check_room, room)
      end
      names.note_room(room)
      cameras.note_room(room)
      seams.check_room(room)
      unread_rooms[chunk] = nil
    end)
  end
  for _, code in ipairs(languages.codes) do
    add_step(game.place, function()
      check_text.language(code)
    end)
  end
  add_step(game.place, function()
    cameras.check_pairs(unread_rooms)
  end)
end

---@param place runtime.Place
---@param run function
---@return boolean ok
function check.attempt(place, run, ...)
  local ok, message = xpcall(run, native.describe, ...)
  if not ok then
    message = tostring(message):match("[^\n]*")
    local engines = message:find(native.chunk_path("corbel/"), 1, true) == 1
    found[#found + 1] = engines and place:describe() .. ": " .. problems.cause(message) or message
  end
  return ok
end

function check.begin()
  -- With a broken game.lua, the rest is checked against the kit's defaults.
  if not check.attempt(game.place, world.load) then
    unread_game = native.source_text("game.lua") or ""
    check.attempt(game.place, game.configure, {
      corbel = unread_game:find("%f[%w_]corbel%s*=") and editions.NEWEST,
      start = modules.names_in("rooms")[1] or "",
    })
  end
  local chunks = {}
  for _, chunk in ipairs(survey.scripts()) do
    if third_party.owns(chunk) then
      -- A library may come with files that need `io`, and that the game never requires.
      add_step(problems.place(chunk), function()
        native.compile(chunk, {})
      end)
    else
      chunks[#chunks + 1] = chunk
      add_step(problems.place(chunk), function()
        modules.load(chunk)
        loaded[chunk] = true
      end)
    end
  end
  check.attempt(game.place, add_content_steps)
  for _, chunk in ipairs(chunks) do
    add_text_steps(chunk)
  end
end

---@return boolean more false once all is checked
function check.step()
  steps_done = steps_done + 1
  local step = steps[steps_done]
  if step then
    check.attempt(step.place, step.run)
  end
  return step ~= nil
end

---Whether a name is unknown only because game.lua, which seems to declare it, did not load.
---@param text string
---@return boolean
local function follows_from_game(text)
  local what, name = text:match("unknown (%a+) '([%w_]+)'")
  local _, file = problems.split(text)
  return DECLARED_BY_GAME[what] ~= nil
    and file ~= native.chunk_path("game.lua")
    and unread_game:find("%f[%w_]" .. name .. "%f[^%w_]") ~= nil
end

---@return string[] problems each once
function check.results()
  local lines, seen = {}, {}
  for _, text in ipairs(found) do
    if not seen[text] and not follows_from_game(text) then
      lines[#lines + 1] = text
    end
    seen[text] = true
  end
  return lines
end

return check
