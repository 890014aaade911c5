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

return tests
