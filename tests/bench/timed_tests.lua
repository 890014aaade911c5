-- Stands in for a file of tests, and prints how many ticks each of them plays.
local timed = {}

for name, test in pairs(require "untimed_tests") do
  timed["timed: " .. name] = function(t)
    test(t)
    print("ticks " .. corbel.tick())
  end
end

return timed
