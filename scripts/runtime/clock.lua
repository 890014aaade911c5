-- Game time. Hit-stop and slow motion scale it; ticks go on regardless.
local clock = {}

clock.TICK = 1 / 60
---A tolerance for comparing times. It is far less than a tick, and absorbs the rounding errors in a
---sum of ticks.
clock.SLACK = 1e-7
---Timings are written to the millisecond, so 0.267 must mean the sixteenth tick.
clock.ROUNDING = 0.001

---Seconds of game time since the start.
clock.time = 0
---This tick's length in game time; 0 while paused.
clock.dt = clock.TICK
---This tick's length whatever the time scale; 0 while paused.
clock.real_dt = clock.TICK
clock.paused = false

---@type table<string, number> by who asked, so that one cannot undo another's
clock.scales = {}

local scale, scaled_ticks = 1, 0

---Takes effect from the next tick.
---@param owner string
---@param factor? number nil withdraws it
function clock.set_scale(owner, factor)
  clock.scales[owner] = factor
  scale = 1
  for _, each in pairs(clock.scales) do
    scale = scale * each
  end
end

function clock.advance()
  local running = clock.paused and 0 or 1
  scaled_ticks = scaled_ticks + scale * running
  clock.time = scaled_ticks / 60
  clock.dt = clock.TICK * scale * running
  clock.real_dt = clock.TICK * running
end

return clock
