-- `corbel test`: a test is a coroutine that yields requests, which the C side carries out.
local game = require "runtime.game"
local input = require "runtime.input"
local modules = require "runtime.modules"
local native = require "native"
local observe = require "runtime.observe"
local problems = require "runtime.problems"
local room_scripts = require "runtime.room_scripts"
local rooms = require "runtime.rooms"
local schema = require "runtime.schema"
local state = require "runtime.state"
local tables = require "runtime.tables"
local world = require "runtime.world"

local tester = {}

local DEFAULT_LIMIT = 600
local SEARCH_TICKS = { reaches = 300000, cannot_reach = 50000 }

---@type { name: string, body: function }[], string, thread
local cases, chunk, running

-- The first value of each request, which tells it from a test's own `coroutine.yield`.
local REQUEST = {}

---Waits while the engine carries out a request. engine/script/test_calls.h describes the kinds.
---@param kind "started"|"tick"|"pixel"|"screenshot"|"reaches"|"cannot_reach"
---@param first string|integer
---@param second? integer
---@param third? string
---@return integer color for "pixel"
local function request(kind, first, second, third)
  if coroutine.running() ~= running then
    error("this works only in the test itself, and not in a coroutine or a callback of the game")
  end
  local failure, color = coroutine.yield(REQUEST, kind, first, second, third)
  if failure then
    error(failure)
  end
  return color
end

local t = {}

local function ensure_started()
  if not rooms.current then
    t:start()
  end
end

setmetatable(t, {
  __index = function(_, key)
    ensure_started()
    local room = rooms.current.self
    if key == "player" then
      return room.player or nil
    end
    return ({ room = room, game = game.self })[key]
      or error(problems.unknown("test function", key, t))
  end,
})

---@param room? string|table
---@param settings? table
function t:start(room, settings)
  schema.expect(room, "string|table|nil", "the room")
  if rooms.current then
    error("the game has started already; start it once, before anything else")
  end
  if settings then
    schema.expect(settings, "table", "the settings")
    game.configure(tables.assign(state.copy(game.fields), settings))
  end
  local replayable = type(room) ~= "table"
  if type(room) == "table" then
    room_scripts.define("test", room, problems.place(chunk))
    room = "test"
  end
  if room and not room_scripts.find(room) then
    error(room_scripts.unknown(room))
  end
  world.start(room)
  -- This asks for a recording, which could not name a room that exists only in the test.
  if replayable then
    request("started", room or "")
  end
end

---@param actions string
---@param ticks? integer
function t:hold(actions, ticks)
  ensure_started()
  local words = {}
  for word in schema.expect(actions, "string", "the actions"):gmatch("%S+") do
    if not word:find("[=~]") then
      input.bit(word)
    end
    words[#words + 1] = word
  end
  local tick_input = native.parse_input(words)
  for _ = 1, schema.expect(ticks or 1, "count", "the ticks") do
    request("tick", tick_input)
  end
end

---@param ticks? integer
function t:wait(ticks)
  t:hold("", ticks)
end

---@return string ending of a failure's message
local function whereabouts()
  local player = rooms.player()
  if not player then
    return ("; the room is '%s'"):format(rooms.current.id)
  end
  local text = "; the player is at %d, %d in '%s'"
  local doing = player.state and (", in the state '%s'"):format(player.state) or ""
  return text:format(player.x, player.y, rooms.current.id) .. doing
end

---@param actions string
---@param condition fun(): any
---@param limit? integer
---@return integer ticks
function t:hold_until(actions, condition, limit)
  ensure_started()
  schema.expect(condition, "function", "the condition")
  limit = schema.expect(limit or DEFAULT_LIMIT, "count", "the limit")
  local ticks = 0
  while not condition() do
    if ticks == limit then
      error(("the condition did not hold within %d ticks"):format(limit) .. whereabouts())
    end
    t:hold(actions)
    ticks = ticks + 1
  end
  return ticks
end

---@param condition fun(): any
---@param limit? integer
---@return integer ticks
function t:wait_until(condition, limit)
  return (t:hold_until("", condition, limit))
end

---@return table
function t:camera()
  ensure_started()
  local camera = observe.summary().camera
  camera.blend = camera.blend ~= native.null and camera.blend or nil
  return camera
end

---@param x integer
---@param y integer
---@return string
function t:pixel(x, y)
  ensure_started()
  schema.expect(x, "natural", "x")
  schema.expect(y, "natural", "y")
  return ("#%06x"):format(request("pixel", x, y) & 0xffffff)
end

---@param file string
function t:screenshot(file)
  ensure_started()
  request("screenshot", schema.expect(file, "string", "the file"))
end

---@param kind "reaches"|"cannot_reach"
---@param goal string|function
---@param options corbel.ReachOptions
local function search(kind, goal, options)
  ensure_started()
  require("dev.tester_goals").set(goal, options)
  local name = type(goal) == "string" and ("'%s'"):format(goal) or "the goal"
  request(
    kind,
    math.floor(options.ticks or SEARCH_TICKS[kind]),
    math.floor(options.seed or 0),
    name
  )
end

---@param goal string|function
---@param options? corbel.ReachOptions
function t:reaches(goal, options)
  search("reaches", goal, options or {})
end

---@param goal string|function
---@param options? corbel.ReachOptions
function t:cannot_reach(goal, options)
  search("cannot_reach", goal, options or {})
end

---@param value any
---@return string
local function show(value)
  return require("dev.inspect").text(value)
end

---@param what? string
---@param message string
local function fail(what, message)
  error(what and ("%s: %s"):format(what, message) or message)
end

---@param value any
---@param what? string
function t:ok(value, what)
  if not value then
    fail(what, "expected a true value, got " .. show(value))
  end
end

---@param actual any
---@param expected any
---@param what? string
function t:equal(actual, expected, what)
  if not tables.equal(actual, expected) then
    fail(what, ("expected %s, got %s"):format(show(expected), show(actual)))
  end
end

---@param actual any
---@param expected number
---@param tolerance number
---@param what? string
function t:near(actual, expected, tolerance, what)
  schema.expect(expected, "number", "the expected value")
  schema.expect(tolerance, "nonnegative", "the tolerance")
  local close = type(actual) == "number" and math.abs(actual - expected) <= tolerance
  if not close then
    fail(what, ("expected %s, give or take %s, got %s"):format(expected, tolerance, show(actual)))
  end
end

---@param body function
---@param text? string
function t:fails(body, text)
  schema.expect(body, "function", "the body")
  schema.expect(text or "", "string|number", "the text")
  local ok, message = pcall(body)
  if ok then
    fail(nil, "expected an error, and there was none")
  elseif not tostring(message):find(text or "", 1, true) then
    fail(nil, ("expected an error with %s, got %s"):format(show(text), show(message)))
  end
end

---Loads the game and a test file.
---@param file string such as "tests/jump.lua"
---@return integer count of its tests
function tester.load(file)
  world.load()
  chunk, cases = file, {}
  local returned = modules.load(file)
  if type(returned) == "function" then
    returned = { [file:match("([^/]*)%.lua$")] = returned }
  end
  for name, body in pairs(type(returned) == "table" and returned or {}) do
    if type(body) == "function" then
      cases[#cases + 1] = { name = tostring(name):gsub("\n", " "), body = body }
    end
  end
  if #cases == 0 then
    problems.place(file):report("a test file must return a table of functions, by name")
  end
  return #cases
end

---@param index integer
---@return string
function tester.name(index)
  return cases[index].name
end

---@param index integer
function tester.begin(index)
  running = coroutine.create(function()
    local body = cases[index].body
    body(t)
    return REQUEST, "passed"
  end)
end

---Runs the test up to its next request. The arguments are the reply to the last request.
---@param failure? string
---@param color integer
---@return string kind
---@return string|integer|nil first
---@return integer? second
---@return string? third
function tester.resume(failure, color)
  local mark, kind, first, second, third = native.resume(running, failure, color)
  while mark ~= REQUEST do
    mark, kind, first, second, third = native.resume(running)
  end
  return kind, first, second, third
end

return tester
