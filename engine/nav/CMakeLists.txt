corbel_layer(nav PUBLIC corbel_physics)
