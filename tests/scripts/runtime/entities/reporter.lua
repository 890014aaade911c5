-- Writes its number in a shared log on each tick, and may take another entity with it.
local reporter = { gravity = 0, initial = "reporting", states = { reporting = {} } }

function reporter.states.reporting:update()
  table.insert(self.log, self.number)
  if self.victim then
    self.victim:remove()
    self.victim = nil
  end
end

return reporter
