local workload = require "workload"

local room = { tiles = "#.P.#\n#####", vars = {} }

function room:enter()
  self.vars.shelves = workload.build()
end

function room:update()
  workload.tick(self.vars.shelves, corbel.tick())
  if corbel.tick() == workload.TICKS then
    workload.print_checksum(self.vars.shelves)
    corbel.quit(0)
  end
end

return room
