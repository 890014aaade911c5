corbel_layer(player PUBLIC corbel_session corbel_platform)

if(EMSCRIPTEN)
  include(web/player.cmake)
  return()
endif()

add_executable(corbel-player main.c)
target_link_libraries(corbel-player corbel_player)
# On Windows, a game opens no console beside its window.
set_target_properties(corbel-player PROPERTIES WIN32_EXECUTABLE ON)
set_target_properties(corbel-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
