-- The runtime's top level: the order in which it loads the code, starts a game, runs a tick and
-- reloads.
local classes = require "runtime.classes"
local clock = require "runtime.clock"
local entities = require "runtime.entities"
local events = require "runtime.events"
local fsm = require "runtime.fsm"
local game = require "runtime.game"
local input = require "runtime.input"
local modules = require "runtime.modules"
local native = require "native"
local room_scripts = require "runtime.room_scripts"
local rooms = require "runtime.rooms"
local systems = require "runtime.systems"
local timers = require "runtime.timers"

local world = {}

---Runs every script afresh. If it fails midway, the caller restores a snapshot.
function world.load()
  local chunks = modules.reset()
  events.reset_declared()
  systems.load()
  game.load()
  for _, chunk in ipairs(chunks) do
    modules.load(chunk)
  end
  classes.finish_reload()
end

---@param id? string a room to start in, in place of the game's first
function world.start(id)
  local arrival = { room = id or game.def.start, how = "start", chosen = id ~= nil }
  if not room_scripts.find(arrival.room) then
    local launch = native.launch()
    local place = id and not launch.map and launch.folder or game.place:at("start"):describe()
    error(place .. ": " .. room_scripts.unknown(arrival.room), 0)
  end
  systems.run("start", arrival)
  rooms.enter(arrival)
end

---@param ... any the tick's input
function world.tick(...)
  input.begin_tick(...)
  clock.advance()
  local dt, real_dt, run = clock.dt, clock.real_dt, systems.run
  native.mark(0)
  -- The console, a test or a reload may have spawned since the last tick.
  entities.commit()
  run("begin_tick")
  if game.def.update then
    game.def.update(game.self, real_dt > 0 and dt or clock.TICK)
  end
  if real_dt > 0 then
    local room = rooms.current
    if room.def.update then
      room.def.update(room.self, dt)
    end
    run("control", dt)
    fsm.update(dt)
    timers.run()
    run("scripts", dt, real_dt)
  end
  native.mark(1)
  run("move", dt, real_dt)
  native.mark(2)
  run("deliver", dt, real_dt)
  entities.commit()
  rooms.commit()
  native.mark(3)
  run("direct", dt, real_dt)
  run("camera", dt, real_dt)
  run("animate", dt, real_dt)
  native.mark(4)
end

---@param may_go_back boolean
---@param stalled boolean the last tick failed
---@return integer? tick the first to undo before reloading, if a running cutscene was edited
function world.reload(may_go_back, stalled)
  world.load()
  rooms.reload()
  room_scripts.check_start()
  entities.reload()
  local tick = may_go_back and systems.ask("go_back_to", stalled)
  if tick then
    return tick
  end
  systems.run("reloaded")
end

return world
