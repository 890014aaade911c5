-- The kit's spring, with a light so that it is not missed.
---@type corbel.Kind
return {
  extends = "spring",
  light = { radius = 44, color = "#ff7060", bands = 5 },
}
