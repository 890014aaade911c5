-- Run `corbel` in this folder, and leave it running: the game reloads each file that you save.
-- Press F1 in the window to list the keys.
---@type corbel.GameDef
return {
  corbel = "0.2",
  title = "My game",
  start = "hall",
  player = { run_speed = 160, jumps = 1 },
}
