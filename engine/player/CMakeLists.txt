corbel_layer(player PUBLIC corbel_devtools)
