return {
  corbel = "0.2",
  title = "Top-down",
  start = "maze",
  background = "#2a2f45",
}
