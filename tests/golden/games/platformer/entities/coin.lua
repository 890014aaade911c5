return {
  extends = "pickup",
  once = true,
  on_collect = function(self)
    self.game.saved.coins = self.game.saved.coins + 1
  end,
}
