corbel_layer(session PUBLIC corbel_script)
target_compile_definitions(corbel_session PUBLIC CORBEL_VERSION="${PROJECT_VERSION}")
