return {
  start = "yard",
  layers = { crate = { crate = "block" } },
}
