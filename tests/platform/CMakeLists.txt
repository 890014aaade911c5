# The platform layer, driven through SDL's dummy drivers and virtual gamepads: no display is needed.
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
foreach(name speaker window)
  add_executable(test_platform_${name} test_${name}.c ../core/testing.c)
  target_include_directories(test_platform_${name} PRIVATE ../core)
  target_link_libraries(test_platform_${name} corbel_platform PkgConfig::sdl PkgConfig::cmocka)
  add_test(NAME platform.${name} COMMAND test_platform_${name})
  set_tests_properties(platform.${name} PROPERTIES LABELS platform TIMEOUT 120)
endforeach()
