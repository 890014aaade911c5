corbel_layer(physics PUBLIC corbel_base)
