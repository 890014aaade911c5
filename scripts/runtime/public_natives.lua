-- The public functions that are written in C. They are added first, since the kit's files use them
-- as they load.
local native = require "native"
local public = require "runtime.public"

public.add("corbel", {
  tick = native.tick,
  quit = native.quit,
  can_quit = native.can_quit,
})

public.add("corbel.physics", {
  terrain = native.physics_terrain,
  overlap = native.physics_overlap,
  raycast = native.physics_raycast,
  exact_position = native.exact_position,
})

public.add("corbel.input", {
  controls = native.input_controls,
  device = native.input_device,
  rumble = native.input_rumble,
  rebind = native.input_rebind,
  rebinding = native.input_rebinding,
  reset_controls = native.input_reset_controls,
})

public.add("corbel.draw", {
  rect = native.draw_rect,
  circle = native.draw_circle,
  line = native.draw_line,
  polygon = native.draw_polygon,
  text = native.draw_text,
  measure = native.draw_measure,
  sprite = native.draw_sprite,
  layer = native.draw_layer,
  blend = native.draw_blend,
  water = native.draw_water,
  heat = native.draw_heat,
  shock = native.draw_shock,
  clip = native.draw_clip,
  size = native.draw_size,
  view = native.draw_view,
})

public.add("corbel.Entity", {
  alive = native.entity_alive,
  box = native.entity_box,
  teleport = native.entity_teleport,
  move = native.body_move,
  impulse = native.body_impulse,
  drop_through = native.body_drop_through,
  lift_speed = native.body_lift_speed,
  blocked = native.body_blocked,
  supported = native.body_supported,
})
