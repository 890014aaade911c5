pkg_search_module(lua REQUIRED IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54 lua>=5.4)

corbel_layer(script
  PUBLIC corbel_os corbel_store corbel_scene
  PRIVATE PkgConfig::lua)
