# Tests in C of whole running games. Like the program, they find its data at ../share/corbel.
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
add_library(support_app STATIC ../core/testing.c games.c)
target_include_directories(support_app PUBLIC ../core)
target_compile_definitions(support_app PUBLIC SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(support_app PUBLIC corbel_cli PkgConfig::cmocka)

file(GLOB programs CONFIGURE_DEPENDS test_*.c)
foreach(program IN LISTS programs)
  string(REGEX MATCH "test_([^/]*)\\.c$" _ ${program})
  set(name ${CMAKE_MATCH_1})
  add_executable(test_app_${name} ${program})
  target_link_libraries(test_app_${name} support_app private_modules)
  set_target_properties(test_app_${name}
    PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
  add_test(NAME app.${name} COMMAND test_app_${name})
  set_tests_properties(app.${name} PROPERTIES LABELS app TIMEOUT 900)
endforeach()
target_link_libraries(test_app_soak PkgConfig::lua)
