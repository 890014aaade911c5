corbel_layer(cli PUBLIC corbel_devtools)

add_executable(corbel main.c)
target_link_libraries(corbel corbel_cli)
# `corbel pack` copies the player from beside corbel.
add_dependencies(corbel corbel-player)
set_target_properties(corbel PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
