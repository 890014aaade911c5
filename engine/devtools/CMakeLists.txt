corbel_layer(devtools PUBLIC corbel_player)
