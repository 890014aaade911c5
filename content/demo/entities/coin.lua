---@type corbel.Kind
return {
  extends = "pickup",
  icon = "coin",
  once = true,
  on_collect = function(self)
    self.game.saved.coins = self.game.saved.coins + 1
  end,
}
