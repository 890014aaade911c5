-- Run `corbel` in this folder, and leave it running: whatever you save shows at once.
-- F1 in the window lists the keys.
---@type corbel.GameDef
return {
  corbel = "0.2",
  title = "My game",
  start = "hall",
  player = { run_speed = 160, jumps = 1 },
}
