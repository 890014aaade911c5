corbel_layer(scene PUBLIC corbel_assets corbel_camera)
