pkg_search_module(lua REQUIRED IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54 lua>=5.4)
if(NOT lua_VERSION MATCHES "^5\\.4")
  message(FATAL_ERROR "Corbel needs Lua 5.4, but pkg-config found Lua ${lua_VERSION}. It does not "
    "build with Lua 5.5: install 5.4 beside it, such as Debian's liblua5.4-dev.")
endif()

# Scripts call into C for every field of a body, and a shared library makes each such call dearer.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
  list(GET lua_LIBRARIES 0 name)
  find_library(LUA_ARCHIVE lib${name}.a HINTS ${lua_LIBRARY_DIRS})
  if(LUA_ARCHIVE)
    set_target_properties(PkgConfig::lua PROPERTIES
      INTERFACE_LINK_LIBRARIES "${LUA_ARCHIVE};m;${CMAKE_DL_LIBS}")
  endif()
endif()

corbel_layer(script
  PUBLIC corbel_os corbel_store corbel_scene corbel_nav
  PRIVATE PkgConfig::lua)
