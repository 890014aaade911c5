-- Makes the calls of one file of cases/, each from its place, for test_misuse.c.
local driver = {}

-- The room, game, player and so on that the cases use.
driver.world = {}

-- Each: { place, count, make }, where make(n) gives the text and the function of its call n.
local batches = {}
local armed

function driver.choose(name)
  batches = require("cases." .. name)(driver.world)
  local count = 0
  for _, batch in ipairs(batches) do
    batch.before, count = count, count + batch.count
  end
  return count
end

function driver.arm(number)
  for _, batch in ipairs(batches) do
    if number <= batch.before + batch.count then
      local place = require("places")[batch.place]
      armed = { batch = batch, first = number - batch.before, place = place }
      return place.reach and place.reach(driver.world) and nil
    end
  end
end

-- Goes through the batch until a call is accepted, or has waited for a later tick.
local function fire(batch, first)
  local tick = corbel.tick()
  for number = first, batch.count do
    local text, call = batch.make(number)
    print(("@%d %s, in %s"):format(batch.before + number, text, batch.place))
    if pcall(call) or corbel.tick() ~= tick then
      return
    end
  end
end

-- A callback that makes the armed calls, if they are meant for it.
function driver.hook(name)
  return function()
    local now = armed
    if now and (now.place.hook or now.batch.place) == name then
      armed = nil
      if now.place.first then
        now.place.first(driver.world)
      end
      fire(now.batch, now.first)
    end
  end
end

return driver
