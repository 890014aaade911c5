-- The kit's top-down controller takes the place of its platformer one.
return {
  extends = "topdown",
  speed = 112,
  sneak_speed = 40,
}
