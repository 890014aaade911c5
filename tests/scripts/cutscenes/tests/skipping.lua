local stage = require "stage"

local tests = {}

local function note(room, what)
  room.vars.log = room.vars.log .. what .. " "
end

local function play(self, scene)
  local guard = self:spawn("charger", { x = 300, y = 240, speed = 0 })
  scene:pan(600, 100, 0.1)
  self.saved.seen = true
  scene:together(function()
    scene:walk(self.player, 130, 160)
    note(self, "walked")
  end, function()
    scene:wait(0.15)
    note(self, "waited")
    scene:together(function()
      scene:zoom(2, 0.3)
      note(self, "zoomed")
    end, function()
      scene:animate(guard, "hurt")
      note(self, "flinched")
    end)
  end, function()
    scene:walk(guard, 280)
    note(self, "guarded")
  end)
  scene:say("Take this.", { seconds = 0.2 })
  self.game.saved.coins = self.game.saved.coins + 1
  scene:shake()
  scene:fade("out", 0.1)
  self.vars.marks = { self.player.x, self.player.facing, guard.x, guard.facing }
end

local function outcome(t, skip_after)
  corbel.save.reset()
  t.room:go("test", { fade = 0 })
  t:wait(3)
  t.room:play("play")
  local ticks = 0
  while t.room:playing() do
    t:hold(ticks == skip_after and "skip" or "")
    ticks = ticks + 1
  end
  t:wait(2)
  return { t.room.vars, t.room.saved.seen, t.game.saved.coins, #t.room:all("pickup") }, ticks
end

tests["skipping at any tick leaves what watching does"] = function(t)
  local room = stage { play = play }
  room.vars = { log = "" }
  room.triggers = {
    plate = {
      x = 100,
      y = 200,
      w = 4,
      h = 40,
      enter = function(self)
        self.vars.crossed = true
      end,
    },
  }
  function room:enter()
    self:spawn("pickup", { x = 110, y = 236 })
  end
  t:start(room)
  local watched, length = outcome(t)
  local log = "waited guarded flinched walked zoomed "
  t:equal(watched, { { log = log, marks = { 130, 1, 280, -1 }, crossed = true }, true, 1, 0 })
  for tick = 1, length - 1 do
    local skipped, took = outcome(t, tick)
    t:equal({ skipped, took }, { watched, tick + 1 }, "skipped at " .. tick)
  end
end

tests["a line that waits for a press is skipped too, with pause or by a script"] = function(t)
  t:start(stage {
    talk = function(self, scene)
      scene:say("One.")
      scene:wait(1e9)
      self.game.saved.coins = self.game.saved.coins + 1
    end,
  })
  t.room:play("talk")
  t:wait(100)
  t:hold("pause")
  t.room:play("talk")
  t.game:skip()
  t:wait(1)
  t:equal({ t.game.saved.coins, t.game:playing() }, { 2 })
end

tests["pause does not skip in a game that pauses on it"] = function(t)
  local function update(game)
    if corbel.input.pressed("pause") then
      game:pause(not game:paused())
    end
  end
  local function wait(_, scene)
    scene:wait(0.5)
  end
  t:start(stage { wait = wait }, { update = update })
  t.room:play("wait")
  for _ = 1, 2 do
    t:wait(10)
    t:hold("pause")
  end
  t:wait(5)
  t:equal(t.room:playing(), "wait")
end

tests["a skipped scene that waits for the world still lets it move"] = function(t)
  t:start(stage {
    fall = function(self, scene)
      self.player:teleport(72, 150)
      while self.player.y < 240 do
        scene:wait(0)
      end
    end,
  })
  t.room:play("fall")
  t.room:skip()
  t:wait(40)
  t:equal({ t.player.y, t.room:playing() }, { 240 })
end

local STAIRS = [[
  #.............########
  #.............########
  #.P...........########
  #####.........########
  #######.......########
  #######..............#
  #######..............#
  ######################
]]

for _, skipped in ipairs { false, true } do
  local how = skipped and "skipped" or "watched"
  tests["a walk down steps ends on its mark when " .. how] = function(t)
    local marks
    local function descend(self, scene)
      local guard = self:spawn("dummy", { x = 60, y = 48 })
      local bat = self:spawn("dummy", { x = 60, y = 48, gravity = 0 })
      scene:walk(guard, 300)
      scene:walk(bat, 200)
      scene:walk(self.player, 280)
      marks = { guard.x, guard.y, bat.x, bat.y, self.player.x, self.player.y }
    end
    t:start { tiles = STAIRS, cutscenes = { descend = descend } }
    t.room:play("descend")
    t:wait(2)
    t:hold(skipped and "skip" or "")
    t:wait(skipped and 1 or 500)
    t:equal(marks, { 300, 112, 200, 48, 280, 112 })
  end
end

return tests
