corbel_layer(os PUBLIC corbel_base)
