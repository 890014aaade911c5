pkg_search_module(lua REQUIRED IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54 lua>=5.4)
if(NOT lua_VERSION MATCHES "^5\\.4")
  message(FATAL_ERROR "Corbel needs Lua 5.4, but pkg-config found Lua ${lua_VERSION}. It does not "
    "build with Lua 5.5: install 5.4 beside it, such as Debian's liblua5.4-dev.")
endif()

corbel_layer(script
  PUBLIC corbel_os corbel_store corbel_scene corbel_nav
  PRIVATE PkgConfig::lua)
