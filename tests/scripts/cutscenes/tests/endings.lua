-- However a scene ends, the player has the controls and the camera again.
local cutscene = require "kit.cutscene"
local stage = require "stage"

local tests = {}

local function body(self, scene)
  scene:together(function()
    scene:walk(self.player, 100)
    scene:animate(self.player, "crouch_idle")
  end, function()
    scene:pan(700, 100, 0.3)
    scene:fade("out", 0.2)
  end, function()
    while not self.vars.cue do
      scene:wait(0)
    end
    self.vars.cue(self)
  end)
end

local function cue(action)
  return function(t)
    t.room.vars.cue = action
  end
end

local function nothing() end

local function kill(room)
  room.player:hurt { damage = 1000 }
end

local ENDINGS = {
  ["it finishes"] = cue(nothing),
  ["the player skips it"] = function(t)
    t.room.vars.cue = nothing
    t:hold("skip")
    t:equal(t.room:playing(), nil)
  end,
  ["it fails"] = function(t)
    t.room.vars.cue = function()
      error("the trapdoor stuck")
    end
    t:fails(cutscene.scripts, "the trapdoor stuck")
  end,
  ["the player dies"] = function(t)
    kill(t.room)
    t:wait(1)
    t:equal({ t.room:playing(), t:camera().live }, { nil, "death" })
  end,
  ["it kills the player"] = cue(kill),
  ["it takes him through a door"] = function(t)
    t.room:go("wings")
  end,
  ["he is respawned"] = function(t)
    t.game:respawn()
  end,
}

for name, finish in pairs(ENDINGS) do
  tests["all is given back when " .. name] = function(t)
    t:start(stage { body = body })
    t:wait(1)
    local floor = t:pixel(240, 262)
    t.room:play("body")
    t:hold("left", 40)
    t:equal({ t.room:playing(), t:camera().live, t.player.x }, { "body", "cutscene", 100 })
    finish(t)
    t:wait(150)
    t:equal({ t.room:playing(), t:camera().live, t:camera().blend }, { nil, "follow" })
    t:equal(t:pixel(240, 262), floor, "no bar or fade is left")
    t:equal((t.player:clip()), "idle")
    local x = t.player.x
    t:hold("right", 15)
    t:equal(t.player.x, x + 40)
  end
end

tests["all is given back when he is carried over the room's edge"] = function(t)
  t:start("west")
  t.room:play("leave")
  t:wait_until(function()
    return t.room.id == "east"
  end)
  t:wait(60)
  t:equal({ t.room:playing(), t:camera().live, t.player.vx }, { nil, "follow", 0 })
  t:hold("right", 5)
  t:equal(t.player.state, "move")
end

tests["a scene that ends itself goes no further, and those waiting are dropped"] = function(t)
  t:start(stage {
    first = function(self, scene)
      kill(self)
      scene:wait(0)
      self.game.saved.coins = 1
    end,
    second = function(self)
      self.game.saved.coins = 2
    end,
  })
  t.room:play("first")
  t.room:play("second")
  t:wait(150)
  t:equal(t.game.saved.coins, 0)
end

return tests
