corbel_layer(cli PUBLIC corbel_player)

add_executable(corbel main.c)
target_link_libraries(corbel corbel_cli)
set_target_properties(corbel PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
