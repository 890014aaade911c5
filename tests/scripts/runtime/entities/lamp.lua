local function note(text)
  return function(self)
    table.insert(self.log, text)
  end
end

return {
  w = 8,
  h = 12,
  gravity = 0,
  glow = 3,
  initial = "off",
  init = function(self)
    self.log = {}
  end,
  events = { ping = note "ping" },
  states = {
    off = {
      enter = note "enter off",
      exit = note "exit off",
      update = function(self)
        return self.wanted
      end,
    },
    on = { enter = note "enter on" },
  },
}
