add_executable(bench_camera main.c)
target_link_libraries(bench_camera corbel_camera PkgConfig::lua)
target_compile_definitions(bench_camera PRIVATE PEER="${CMAKE_CURRENT_SOURCE_DIR}/same_maths.lua")

# It fails if the two sides' views differ, or if a tick allocates.
add_test(NAME bench.camera COMMAND bench_camera 3000)
set_tests_properties(bench.camera PROPERTIES LABELS bench TIMEOUT 300)
