---@type corbel.Kind
return {
  extends = "pickup",
  icon = "heart",
  heals = 40,
  on_collect = function(self, player)
    if player.hp == player.max_hp then
      return false -- it stays for later
    end
    player.hp = math.min(player.hp + self.heals, player.max_hp)
  end,
}
