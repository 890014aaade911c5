local stage = require "stage"

local tests = {}

local function play(t, body, dialogue)
  t:start(stage { talk = body }, { corbel = "0.2", dialogue = dialogue })
  t.room:play("talk")
  t:wait(2)
end

local function press(t, ...)
  for _, action in ipairs { ... } do
    t:hold(action)
    t:wait(1)
  end
end

local function ask(self, scene)
  scene:wait(5)
  scene:say("First.")
  self.vars.answer = scene:choose("Which?", { "a", "b", "c" })
  scene:wait(5)
end

for answer, moves in ipairs { {}, { "down" }, { "up" } } do
  tests["a skip stops at a choice, where the keys pick answer " .. answer] = function(t)
    play(t, ask)
    press(t, "skip", "skip", table.unpack(moves))
    t.room:skip()
    t:wait(30)
    t:equal(t.room.vars.answer, nil)
    press(t, "interact")
    t:equal({ t.room.vars.answer, t.room:playing() }, { answer, "talk" })
  end
end

tests["draw_panel is given the box's rectangle, and draws in place of the kit"] = function(t)
  local function draw_panel(box)
    corbel.draw.rect(box, "#123456")
  end
  play(t, function(_, scene)
    scene:say("Hello.")
  end, { width = 200, draw_panel = draw_panel })
  t:equal({ t:pixel(140, 40), t:pixel(339, 40) }, { "#123456", "#123456" })
  t:ok(t:pixel(139, 40) ~= "#123456" and t:pixel(340, 40) ~= "#123456")
end

-- With the bars in, the rows of three short answers under a short question.
local ROWS = { 58, 72, 86 }

for answer, y in ipairs(ROWS) do
  tests["a click picks answer " .. answer .. ", and one beside the answers picks none"] = function(
    t
  )
    play(t, ask)
    press(
      t,
      "skip",
      "pointer=20," .. y .. " kit_menu_click attack",
      "pointer=200,40 kit_menu_click"
    )
    t:equal(t.room.vars.answer, nil)
    press(t, "pointer=200," .. y .. " kit_menu_click attack")
    t:equal(t.room.vars.answer, answer)
  end
end

tests["pointing selects an answer, and a mouse at rest leaves it to the keys"] = function(t)
  play(t, ask)
  press(t, "skip", "pointer=200," .. ROWS[3], "up", "jump")
  t:equal(t.room.vars.answer, 2)
end

tests["the wheel scrolls a long list of answers, and pointing does not"] = function(t)
  play(t, function(self, scene)
    self.vars.answer = scene:choose("Which?", { 1, 2, 3, 4, 5, 6, 7, 8, 9 })
  end)
  t:wait(20)
  press(t, "wheel=-1", "wheel=-1", "wheel=-1", "wheel=-1")
  press(t, "pointer=200," .. ROWS[1], "pointer=201," .. ROWS[1], "kit_menu_click")
  t:equal(t.room.vars.answer, 3)
end

tests["a press while the question types does not answer it"] = function(t)
  play(t, function(self, scene)
    self.vars.answer = scene:choose("Are you quite sure about this?", { "Yes", "No" })
  end)
  press(t, "interact")
  t:equal(t.room.vars.answer, nil)
  press(t, "down", "jump")
  t:wait(5)
  t:equal({ t.room.vars.answer, t.player.y }, { 2, 240 })
end

for how, direct in pairs { directly = true, ["through a flag"] = false } do
  tests["a skip stops at a loop that waits for input " .. how] = function(t)
    play(t, function(self, scene)
      scene:wait(5)
      while not (direct and corbel.input.pressed("jump") or self.vars.flag) do
        scene:wait(0)
      end
      self.vars.passed = true
      scene:wait(5)
    end)
    press(t, "skip")
    t:equal(t.room.vars.passed, nil)
    t.room.vars.flag = not direct
    press(t, "jump")
    t:equal({ t.room.vars.passed, t.room:playing() }, { true, "talk" })
  end
end

tests["a scene refuses to be skipped for as long as it says"] = function(t)
  play(t, function(self, scene)
    scene:wait(5)
    scene:skippable(false)
    scene:wait(0.5)
    self.vars.watched = true
    scene:skippable(true)
    scene:wait(5)
  end)
  press(t, "skip", "skip")
  t:equal(t.room.vars.watched, nil)
  t:wait(30)
  t:equal(t.room:playing(), "talk")
  press(t, "skip")
  t:equal({ t.room.vars.watched, t.room:playing() }, { true })
end

tests["a line after a pause shows no box until play resumes"] = function(t)
  play(t, function(self, scene)
    self.game:pause(true)
    scene:say("Come again.")
  end, { background = "#102030" })
  t:ok(t:pixel(400, 45) ~= "#102030", "no box")
  t.game:pause(false)
  t:wait(30)
  t:equal(t:pixel(400, 45), "#102030")
end

local function shows(t, color, top)
  for x = 68, 130 do
    if t:pixel(x, top + 5) == color then
      return true
    end
  end
  return false
end

for name, coloured in pairs { ["words take a colour"] = true, ["a value takes none"] = false } do
  tests[name] = function(t)
    local style = { colors = { mine = "#00ff00" }, background = "#102030" }
    local text = corbel.format(coloured and "H {mine:HH}" or "{name}", { name = "H {mine:HH}" })
    play(t, function(_, scene)
      scene:say(text)
    end, style)
    t:wait(30)
    t:equal({ shows(t, "#00ff00", 37), t:pixel(400, 45) }, { coloured, "#102030" })
  end
end

tests["a line that another interrupts comes back, and waits for its own press"] = function(t)
  play(t, function(_, scene)
    scene:together(function()
      scene:say("A question.")
    end, function()
      scene:wait(0.2)
      scene:say("Hey", { seconds = 0.3 })
    end)
  end)
  t:wait(120)
  t:equal(require("runtime.state").kept["kit.cutscene"].run.line.rows[1].text, "A question.")
  press(t, "interact")
  t:equal(t.room:playing(), nil)
end

return tests
