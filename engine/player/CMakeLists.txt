corbel_layer(player PUBLIC corbel_session corbel_platform)

add_executable(corbel-player main.c)
target_link_libraries(corbel-player corbel_player)
set_target_properties(corbel-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
