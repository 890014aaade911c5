local bytecode = require "kit.cutscene.bytecode"
local stage = require "stage"

local tests = {}

local function run(t, body, ...)
  t:start(stage { body = body })
  t:wait(30)
  t.room:play("body", ...)
end

local function ticks_left(t, actions)
  return t:hold_until(actions or "", function()
    return not t.room:playing()
  end)
end

tests["waits add up to the tick, whatever the time scale, and arguments arrive"] = function(t)
  run(t, function(_, scene, seconds)
    corbel.physics.set_time_scale(0)
    scene:wait(seconds)
    scene:wait(0.25)
  end, 0.5)
  t:equal(ticks_left(t), 46)
end

tests["a player who enters holding a direction stands still"] = function(t)
  local room = stage {
    body = function(_, scene)
      scene:wait(1)
    end,
  }
  local function enter(self)
    self:play("body")
  end
  room.triggers = { mark = { x = 120, y = 200, w = 8, h = 40, once = true, enter = enter } }
  t:start(room)
  t:hold_until("right", function()
    return t.room:playing()
  end)
  local x = t.player.x
  t:hold("right jump dash attack", 55)
  t:equal({ t.player.x, t.player.y, t.player.state }, { x, 240, "idle" })
end

tests["a pan starts where the view is, and eases to its point"] = function(t)
  run(t, function(_, scene)
    scene:pan(600, 136, 0.5)
    scene:wait(1)
  end)
  local x, fastest = t:camera().x, 0
  for tick = 1, 31 do
    t:wait(1)
    local step = t:camera().x - x
    t:ok(step >= 0 and (step < 2 or tick > 2 and tick < 31), "step " .. tick)
    x, fastest = x + step, math.max(fastest, step)
  end
  t:near(x, 600, 1e-6)
  t:near(fastest, 18, 0.1)
end

tests["a pan stops at the room's edge, and a zoom then closes in on its actor"] = function(t)
  run(t, function(self, scene)
    self:spawn("dummy", { name = "idol", x = 820, y = 240 })
    scene:pan("idol", 0.2)
    scene:wait(0.2)
    scene:zoom(2, 0.2)
    scene:wait(1)
  end)
  t:wait(20)
  t:near(t:camera().x, 720, 1e-6)
  t:wait(25)
  t:near(t:camera().x, 820, 1e-6)
  t:near(t:camera().w, 240, 1e-6)
end

tests["an actor walks at its speed with its clip, and its own states wait"] = function(t)
  run(t, function(self, scene)
    scene:walk(self:spawn("patroller", { name = "pet", x = 400, y = 240 }), 340, 60)
    scene:wait(0.5)
  end)
  t:wait(30)
  local pet = t.room:get("pet")
  t:equal({ pet.x, pet.facing, (pet:clip()) }, { 370, -1, "move" })
  t:wait(55)
  t:equal({ pet.x, (pet:clip()) }, { 340, "idle" })
  t:wait(20)
  t:equal({ pet.x < 335, (pet:clip()) }, { true, "move" })
end

tests["a walk ends at a wall, and outlasts an actor that is removed"] = function(t)
  run(t, function(self, scene)
    scene:walk("player", -50, 300)
    local pet = self:spawn("dummy", { x = 400, y = 240 })
    pet:after(0.1, "remove")
    scene:walk(pet, 440)
  end)
  t:equal(ticks_left(t), 56)
  t:equal(t.player.x, 21)
end

tests["animate waits for the clip"] = function(t)
  run(t, function(self, scene)
    scene:animate(self.player, "attack1")
  end)
  t:wait(10)
  t:equal((t.player:clip()), "attack1")
  t:near(ticks_left(t), 19, 1)
end

tests["one press finishes the typing and the next dismisses; a held one does neither"] = function(t)
  t:start(stage {
    body = function(_, scene)
      scene:say("Écoute : la cloche s'est tue depuis cent ans, et nul ne sait pourquoi.")
    end,
  })
  t:hold("jump", 60)
  local sky = t:pixel(240, 62)
  t.room:play("body")
  t:hold("jump", 20)
  t:equal(t:pixel(240, 61):sub(1, 7), "#1f1a38", "the box")
  t:hold("interact", 200)
  t:equal(t.room:playing(), "body")
  t:hold("attack")
  t:equal({ t.room:playing(), t.player.state, t:pixel(240, 62) }, { nil, "idle", sky })
end

tests["bars and fades cover the picture"] = function(t)
  run(t, function(_, scene)
    scene:wait(0.5)
    scene:bars(false)
    scene:wait(0.5)
    scene:fade("out", 0.2)
    scene:wait(1)
  end)
  local function black(y)
    return t:pixel(200, y):sub(1, 7) == "#000000"
  end
  t:wait(25)
  t:equal({ black(10), black(135), black(260) }, { true, false, true })
  t:wait(30)
  t:equal({ black(10), black(135), black(260) }, { false, false, false })
  t:wait(25)
  t:equal({ black(10), black(135), black(260) }, { true, true, true })
end

tests["scenes queue, and asking for one twice plays it once"] = function(t)
  local log = {}
  local function scene_named(name)
    return function(_, scene)
      scene:wait(0.1)
      log[#log + 1] = name
    end
  end
  t:start(stage { a = scene_named("a"), b = scene_named("b") })
  for name in ("abab"):gmatch(".") do
    t.room:play(name)
  end
  while t.room:playing() do
    t:wait(1)
    t:equal(t:camera().live, #log < 2 and "cutscene" or "follow")
  end
  t:equal(log, { "a", "b" })
end

tests["enemies leave the player alone during a scene"] = function(t)
  run(t, function(self, scene)
    self:spawn("patroller", { x = 90, y = 240, facing = -1 })
    self:spawn("charger", { x = 110, y = 240, facing = -1 })
    scene:wait(2)
  end)
  t:wait(115)
  t:equal(t.player.hp, 100)
end

tests["mistakes are named"] = function(t)
  local escaped
  local mistakes = {
    ["unknown scene function 'wiat'; did you mean 'wait'?"] = { "wiat" },
    ["the seconds must be a number of 0 or more, not nil"] = { "wait" },
    ["y must be a finite number, not NaN"] = { "pan", 1, 0 / 0 },
    ["the zoom must be from"] = { "zoom", 0 },
    ["there is no entity named 'ghost'"] = { "walk", "ghost", 1 },
    ["did you mean 'idle'?"] = { "animate", "player", "idel" },
    ["did you mean 'speaker'?"] = { "say", "Hello", { speakr = "Ann" } },
    ['fade takes "out", "in" or a number'] = { "fade", "away" },
    ["each part of together must be a function"] = { "together", 3 },
  }
  run(t, function(_, scene)
    for message, call in pairs(mistakes) do
      t:fails(function()
        scene[call[1]](scene, table.unpack(call, 2))
      end, message)
    end
    escaped = scene
  end)
  t:wait(1)
  t:fails(function()
    escaped:wait(1)
  end, "belongs in its own cutscene")
  t:fails(function()
    t.room:play("bdoy")
  end, "unknown cutscene 'bdoy'; did you mean 'body'?")
end

tests["only a change to its own code counts as an edit of a function"] = function(t)
  local SOURCE = [[
    local short, long = 1, 2.5
    return function(scene)
      local name = "a string that is long enough for Lua to store it in another way"
      scene(function() return name, short end, 0.25, 100000000000, true)
    end
  ]]
  local function edited(old, new)
    local from, to = SOURCE:find(old, 1, true)
    local source = SOURCE:sub(1, from - 1) .. new .. SOURCE:sub(to + 1)
    return not bytecode.same(load(SOURCE)(), load(source)())
  end
  t:equal(edited("local short", ("\n"):rep(300) .. "local first local short"), false)
  t:equal(edited("scene(", "-- A remark." .. ("\n"):rep(300) .. "scene("), false)
  for old, new in pairs {
    ["0.25"] = "0.5",
    another = "any",
    ["short end"] = "long end",
    ["true"] = "nil",
  } do
    t:equal(edited(old, new), true, new)
  end
end

local NINE_ROWS = ("A row.\n"):rep(8) .. "The last."

local PAGES = { [NINE_ROWS] = 3, [("word "):rep(100)] = 2, ["a\nb\nc\nd"] = 1, [""] = 1 }
for text, pages in pairs(PAGES) do
  tests[("%d letters take %d pages, of four rows at most"):format(#text, pages)] = function(t)
    run(t, function(_, scene)
      scene:say(text)
    end)
    for _ = 1, pages do
      t:wait(400)
      t:ok(t.room:playing())
      t:ok(t:pixel(410, 104):sub(1, 7) ~= "#1f1a38", "below the box")
      t:hold("interact")
    end
    t:equal(t.room:playing(), nil)
  end
end

tests["pages share a line's seconds"] = function(t)
  run(t, function(_, scene)
    scene:say(NINE_ROWS, { seconds = 2 })
  end)
  t:near(ticks_left(t), 120, 1)
end

tests["each part of together is given the scene"] = function(t)
  run(t, function(_, scene)
    scene:together(function(same)
      same:wait(0.5)
    end)
  end)
  t:near(ticks_left(t), 30, 1)
end

tests["the lower bar hides no more than one tile of floor"] = function(t)
  run(t, function(_, scene)
    scene:wait(1)
  end)
  t:wait(30)
  t:equal(t:pixel(200, 254), "#000000")
  t:ok(t:pixel(200, 253) ~= "#000000")
end

return tests
