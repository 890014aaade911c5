-- The workload under Lua's default collector. Run it from this folder.
local workload = require "workload"

-- The lua program switches to the generational collector; a program that embeds Lua gets this one.
collectgarbage("incremental")
local shelves = workload.build()
collectgarbage()
local live, times = collectgarbage("count") * 1024, {}
for tick = 1, workload.TICKS do
  local began = os.clock()
  workload.tick(shelves, tick)
  times[tick] = (os.clock() - began) * 1e9
end
workload.print_checksum(shelves)
print(('{"live":%.0f,"ticks":[%s]}'):format(live, table.concat(times, ",")))
