-- The blend profiles. `blends` in game.lua adds to these, or changes them.
-- `ease_in` eases into the new shot, so it starts fast; docs/camera.md plots each style.
---@type table<string, corbel.Blend>
return {
  default = { style = "ease_in_out", duration = 0.5 },
  instant = { style = "cut", duration = 0 },
  slow = { style = "ease_in", duration = 1.0 },
  boss = { style = "ease_in", duration = 0.8 },
  boss_exit = { style = "ease_out", duration = 0.8 },
  death = { style = "ease_in", duration = 1.0 },
  cutscene = { style = "cut", duration = 0 },
  cutscene_exit = { style = "ease_out", duration = 0.3 },
}
