# Whole frames of a running game, composed as for a window but with no display.
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
add_executable(test_frames test_frames.c ../core/testing.c)
target_include_directories(test_frames PRIVATE ../core)
target_compile_definitions(test_frames PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_frames corbel_script PkgConfig::cmocka)
add_test(NAME frames COMMAND test_frames)
set_tests_properties(frames PROPERTIES LABELS frames TIMEOUT 300)
