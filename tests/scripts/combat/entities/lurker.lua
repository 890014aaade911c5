local function is_woken(self)
  return self.woken
end

return require("kit.enemies").kind {
  initial = "hang",
  states = { hang = { { is_woken, "move" } }, move = {} },
}
