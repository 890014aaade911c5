return {
  title = "Top-down",
  start = "maze",
  background = "#2a2f45",
}
