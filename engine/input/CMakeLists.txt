corbel_layer(input PUBLIC corbel_base)
