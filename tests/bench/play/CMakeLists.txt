add_executable(bench_play main.c)
target_link_libraries(bench_play corbel_cli PkgConfig::lua)
# Beside the real program, so that it finds the scripts in the same way.
set_target_properties(bench_play PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# It fails if a workload does, or if checksums that must agree do not. No time is asserted.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME bench.play COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/tests/bench/run.py
  --build ${PROJECT_BINARY_DIR} --no-peers --rounds 1 bodies many-rooms)
set_tests_properties(bench.play PROPERTIES LABELS bench TIMEOUT 600)
target_link_libraries(bench_play private_modules)
