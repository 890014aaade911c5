corbel_layer(session PUBLIC corbel_script corbel_platform)
target_compile_definitions(corbel_session PUBLIC CORBEL_VERSION="${PROJECT_VERSION}")
