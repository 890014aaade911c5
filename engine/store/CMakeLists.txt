corbel_layer(store PUBLIC corbel_input)
