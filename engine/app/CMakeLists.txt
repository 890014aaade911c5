corbel_layer(app PUBLIC corbel_script corbel_platform corbel_debug)
target_compile_definitions(corbel_app PUBLIC CORBEL_VERSION="${PROJECT_VERSION}")

add_executable(corbel main.c)
target_link_libraries(corbel corbel_app)
set_target_properties(corbel PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
