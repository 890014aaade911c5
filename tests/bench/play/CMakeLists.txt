add_executable(bench_play main.c)
target_link_libraries(bench_play corbel_app PkgConfig::lua)
# Beside the real program, so that it finds the scripts in the same way.
set_target_properties(bench_play PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
