local tests = {}

tests["a timer fires once, on time, with its arguments"] = function(t)
  local fired = {}
  t:start {
    ring = function(_, word)
      fired[#fired + 1] = { corbel.tick(), word }
    end,
    enter = function(self)
      self:after(0.5, "ring", "dong")
    end,
  }
  t:wait(90)
  t:equal(fired, { { 30, "dong" } })
end

tests["timers fire by their time, and ties in the order they were set"] = function(t)
  local order = {}
  for index, seconds in ipairs { 0.3, 0.1, 0.2, 0.1, 0, 0.3, 0.1 } do
    t.room:after(seconds, function()
      order[#order + 1] = index
    end)
  end
  t:wait(20)
  t:equal(order, { 5, 2, 4, 7, 3, 1, 6 })
end

tests["a repeating timer keeps its pace until it is cancelled"] = function(t)
  local ticks = {}
  local id = t.room:every(0.1, function()
    ticks[#ticks + 1] = corbel.tick()
  end)
  t:wait(20)
  t.room:cancel(id)
  t:wait(20)
  t:equal(ticks, { 6, 12, 18 })
end

tests["timers and subscriptions die with their entity and their room"] = function(t)
  local calls = 0
  local function count()
    calls = calls + 1
  end
  local lamp = t.room:spawn("lamp")
  for _, owner in ipairs { lamp, t.room, t.game } do
    owner:after(0.1, count)
    owner:listen("ring", count)
  end
  lamp:remove()
  require("runtime.rooms").request { room = "empty", how = "door" }
  t:wait(10)
  corbel.emit("ring")
  t:equal(calls, 2, "only the game's")
end

tests["timers stand still while the game is paused"] = function(t)
  local fired
  t.room:after(0.1, function()
    fired = corbel.tick()
  end)
  t.game:pause(true)
  t:wait(30)
  t.game:pause(false)
  t:wait(30)
  t:equal(fired, 36)
end

tests["a bad timer is refused when it is set"] = function(t)
  t:start { ring = function() end }
  for message, arguments in pairs {
    ["did you mean 'ring'"] = { 1, "rign" },
    ["NaN"] = { 0 / 0, "ring" },
    ["0 or more"] = { -1, "ring" },
  } do
    t:fails(function()
      t.room:after(table.unpack(arguments))
    end, message)
  end
end

return tests
