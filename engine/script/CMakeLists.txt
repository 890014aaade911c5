pkg_search_module(lua REQUIRED IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54 lua>=5.4)

corbel_layer(script
  PUBLIC corbel_base corbel_physics corbel_camera corbel_gfx corbel_audio corbel_level
  PRIVATE PkgConfig::lua rt)
