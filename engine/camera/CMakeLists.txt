corbel_layer(camera PUBLIC corbel_base)
