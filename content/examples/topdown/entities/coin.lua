return {
  extends = "pickup",
  on_collect = function(self)
    self.room.vars.coins = self.room.vars.coins + 1
  end,
}
