local Pilot = require "tests.support.pilot"
local ambience = require "ambience"

local function walk_into_scene(t)
  t:hold_until("right", function()
    return t.room:playing()
  end)
end

---Meets the Porter, and answers after moving down that many answers.
local function take_gift(t, moves)
  t:start("gatehouse")
  local pilot = Pilot.new(t)
  walk_into_scene(t)
  t:wait(5)
  pilot:tap("skip") -- as far as the question
  t:wait(120)
  for _ = 1, moves do
    pilot:tap("down")
  end
  pilot:watch()
  return pilot
end

---What one cut takes from a dummy.
local function damage(t)
  local dummy = t.room:spawn("dummy", { x = t.player.x + 20 * t.player.facing, y = t.player.y })
  local hp = dummy.hp
  t:hold("attack")
  t:wait(20)
  return hp - dummy.hp
end

return {
  ["the Porter's bread gives health"] = function(t)
    take_gift(t, 0)
    t:equal({ t.player.max_hp, t.player.hp, damage(t) }, { 120, 120, 8 })
  end,

  ["the Porter's whetstone sharpens the sword"] = function(t)
    take_gift(t, 1)
    t:equal({ t.player.max_hp, damage(t) }, { 100, 10 })
  end,

  ["the Porter talks again when asked, and gives no second gift"] = function(t)
    local pilot = take_gift(t, 0)
    pilot:run(18)
    pilot:run(24)
    t:equal(t.room:playing(), nil)
    pilot:tap("interact")
    t:equal(t.room:playing(), "talk")
    pilot:watch()
    t:wait(5)
    t:equal({ t.player.max_hp, t.room:playing() }, { 120 })
  end,

  ["the nave's rail shot shows the way out, once"] = function(t)
    t:start("nave")
    walk_into_scene(t)
    local pilot = Pilot.new(t)
    t:wait_until(function()
      local view = corbel.camera.view()
      return view.y < 4 * 16 and view.x + view.w > 61 * 16
    end)
    pilot:watch()
    pilot:run(2)
    t:hold("right", 30)
    t:equal(t.room:playing(), nil)
  end,

  ["the wind gives way to drips underground, and water is heard beside it"] = function(t)
    t:start("meadow")
    t:wait(31)
    t:equal({ ambience.is_playing("wind"), ambience.is_playing("drips") }, { true, false })
    t.room:go("cavern", { fade = 0 })
    t:wait(33)
    t:equal({ ambience.is_playing("wind"), ambience.is_playing("drips") }, { false, true })
    local far = ambience.mix(t.room).water
    t.player:teleport(88 * 16, 20 * 16)
    t:ok(ambience.mix(t.room).water > 4 * far)
  end,

  ["a torch crackles only nearby"] = function(t)
    t:start("gatehouse")
    t.player:teleport(4 * 16, 14 * 16)
    t:ok(ambience.mix(t.room).fire > 0.4)
    t.room:go("meadow", { fade = 0 })
    t:wait(3)
    t:equal(ambience.mix(t.room).fire, 0)
  end,

  ["the options on the title screen switch to French"] = function(t)
    local pilot = Pilot.new(t)
    t:wait(30)
    pilot:tap("down")
    pilot:tap("jump")
    pilot:tap("right")
    t:equal(corbel.text("room.nave"), "La Nef")
    t:equal(corbel.text("kit.menu.play"), "Jouer")
  end,
}
