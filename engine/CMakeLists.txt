# Outside os/ the engine is strict C11, so the standard headers declare nothing of POSIX.
set(CMAKE_C_EXTENSIONS OFF)

pkg_check_modules(cjson REQUIRED IMPORTED_TARGET GLOBAL libcjson)

# Makes the library corbel_NAME from the current folder; the other arguments are what it links.
# On the web, a file in the folder's web/ takes the place of the one with its name.
function(corbel_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
  list(FILTER sources EXCLUDE REGEX "^(web/|main\\.c$)")
  foreach(source IN LISTS sources)
    if(EMSCRIPTEN AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/web/${source})
      list(TRANSFORM sources PREPEND web/ REGEX "^${source}$")
    endif()
  endforeach()
  add_library(corbel_${name} STATIC ${sources})
  target_include_directories(corbel_${name} PUBLIC ${PROJECT_SOURCE_DIR}/engine)
  target_link_libraries(corbel_${name} ${ARGN})
endfunction()

file(GLOB layers CONFIGURE_DEPENDS */CMakeLists.txt)
if(CORBEL_PLAYER_ONLY)
  list(FILTER layers EXCLUDE REGEX "/(cli|devtools)/CMakeLists.txt$")
endif()
foreach(layer IN LISTS layers)
  cmake_path(GET layer PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
