local yard = require "rooms.yard"

---Starts in a room whose trigger `gate` writes what happens to it into the log.
local function start(t, gate)
  local log = {}
  gate.x, gate.y, gate.w, gate.h = 100, 0, gate.w or 20, 96
  for _, event in ipairs { "enter", "stay", "exit" } do
    gate[event] = gate[event]
      or function(room, who)
        local line = room == t.room and event .. " " .. who.kind
        log[#log + 1] = log[#log] ~= line and line or nil
      end
  end
  t:start {
    tiles = yard.tiles,
    triggers = { gate = gate },
    ring = function(self)
      self.vars.rung = true
    end,
  }
  return log
end

local VISIT = "enter player, stay player, exit player"

local function there_and_back(t)
  t:hold("right", 50)
  t:hold("left", 50)
end

local function refused(t, gate, text)
  t:fails(function()
    t:start { tiles = yard.tiles, triggers = { gate = gate } }
  end, text)
end

return {
  ["each visit is an enter, stays and an exit"] = function(t)
    local log = start(t, {})
    there_and_back(t)
    t:equal(table.concat(log, ", "), VISIT .. ", " .. VISIT)
  end,

  ["once allows one whole visit, and a respawn re-arms it"] = function(t)
    local log = start(t, { once = true })
    there_and_back(t)
    t:equal(table.concat(log, ", "), VISIT)
    require("runtime.rooms").request { room = "test", how = "respawn" }
    t:wait(2)
    there_and_back(t)
    t:equal(table.concat(log, ", "), VISIT .. ", " .. VISIT)
  end,

  ["only the player sets one off, unless it names layers"] = function(t)
    local log = start(t, {})
    t.room:spawn("probe", { x = 80, y = 96, vx = 200 })
    t:wait(30)
    t:equal(log, {})
  end,

  ["a fast body cannot skip a thin one"] = function(t)
    local log = start(t, { w = 1, layers = { "default" } })
    t.room:spawn("probe", { x = 60, y = 96, vx = 16000 })
    t:wait(3)
    t:equal(log, { "enter probe", "exit probe" })
  end,

  ["a teleport enters only where it ends"] = function(t)
    local log = start(t, {})
    t.player:teleport(200, 96)
    t:wait(2)
    t:equal(log, {})
    t.player:teleport(110, 96)
    t:wait(1)
    t:equal(log, { "enter player" })
  end,

  ["a reload neither enters again nor re-arms"] = function(t)
    local log = start(t, { once = true })
    t:hold("right", 32)
    require("runtime.rooms").reload()
    t:hold("right", 18)
    require("runtime.rooms").reload()
    t:hold("left", 50)
    t:equal(table.concat(log, ", "), VISIT)
  end,

  ["a handler may be the name of a room's method"] = function(t)
    start(t, { enter = "ring" })
    t:hold("right", 50)
    t:ok(t.room.vars.rung)
  end,

  ["one with no rectangle is an error"] = function(t)
    refused(t, { once = true }, "trigger 'gate' needs x, y, w and h")
  end,

  ["a misspelt layer is an error"] = function(t)
    refused(t, { x = 0, y = 0, w = 9, h = 9, layers = "enemi" }, "did you mean 'enemy'")
  end,
}
