-- How a scene's methods take time. They count it on the scene's own clock, which jumps ahead when
-- the scene is skipped.
local clock = require "runtime.clock"
local schema = require "runtime.schema"

local timing = {}

local MOST_TICKS = 1 << 40

---@param seconds any
---@return integer
function timing.ticks_in(seconds)
  schema.expect(seconds, "nonnegative", "the seconds")
  return math.ceil(math.min(seconds / clock.TICK - 1e-6, MOST_TICKS))
end

---Waits for some ticks, and on each calls `each` with the share of the time that has passed, ending
---with 1. It yields the tick at which it ends, which is as far as a skip may jump.
---@param run kit.Run
---@param ticks integer
---@param each? fun(share: number)
function timing.span(run, ticks, each)
  local start = run.now
  while run.now < start + ticks do
    if each then
      each((run.now - start) / ticks)
    end
    coroutine.yield(start + ticks)
  end
  if each then
    each(1)
  end
end

---@param from number
---@param to number
---@param share number
---@return number
function timing.ease(from, to, share)
  return from + (to - from) * share * share * (3 - 2 * share)
end

return timing
