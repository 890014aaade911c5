corbel_layer(assets PUBLIC corbel_audio corbel_level)
