-- A playground with a station for each of the player's moves. Walking right visits them all,
-- and walking left visits the props.
---@type corbel.GameDef
return {
  corbel = "0.2",
  title = "The player's moves",
  start = "run",
  background = "#262b44",
  player = {
    jumps = 2,
    abilities = { air_jump = false },
    weapons = { "sword", "sabre" },
    resume = false,
  },
}
