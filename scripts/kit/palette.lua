-- The colours of the kit's art that its code also draws with.
return {
  black = "#000000",
  ink = "#120e22",
  night = "#1f1a38",
  stone = "#67618e",
  ash = "#938db2",
  white = "#f8f4ec",
  red = "#d5363f",
  coral = "#ee8272",
  cream = "#fee4ac",
  orange = "#f08c2e",
  gold = "#ffcc4a",
}
