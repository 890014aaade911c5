pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

add_executable(test_allocation test_allocation.c counter.c ../core/testing.c)
target_include_directories(test_allocation PRIVATE ../core)
target_compile_definitions(test_allocation PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_allocation corbel_cli PkgConfig::cmocka)
target_link_options(test_allocation PRIVATE LINKER:--wrap=mmap,--wrap=mremap)
# Beside the real program, so that it finds the scripts in the same way.
set_target_properties(test_allocation PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_test(NAME allocation COMMAND test_allocation)
set_tests_properties(allocation PROPERTIES TIMEOUT 600)
