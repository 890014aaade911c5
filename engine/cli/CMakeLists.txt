pkg_check_modules(archive REQUIRED IMPORTED_TARGET GLOBAL libarchive)
corbel_layer(cli PUBLIC corbel_devtools PRIVATE PkgConfig::archive)
# The system that a plain `corbel pack` packs for.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
target_compile_definitions(corbel_cli PRIVATE CORBEL_SYSTEM="${system}")

add_executable(corbel main.c)
target_link_libraries(corbel corbel_cli)
# `corbel pack` copies the player from beside corbel.
add_dependencies(corbel corbel-player)
set_target_properties(corbel PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
