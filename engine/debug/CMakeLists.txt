corbel_layer(debug PUBLIC corbel_base corbel_gfx)
