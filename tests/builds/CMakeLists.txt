find_package(Python3 REQUIRED COMPONENTS Interpreter)

function(add_build_test name)
  add_test(NAME builds.${name} COMMAND Python3::Interpreter -B -m unittest -v test_${name}.py
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  set(environment PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/e2e CORBEL=$<TARGET_FILE:corbel>
    CORBEL_BUILD=${PROJECT_BINARY_DIR})
  set_tests_properties(builds.${name} PROPERTIES
    LABELS builds TIMEOUT 1200 ENVIRONMENT "${environment}")
endfunction()

if(NOT CORBEL_SANITIZE)
  add_build_test(install)
  # These compile the engine again, so they run only under `ctest -C slow`.
  add_build_test(clone CONFIGURATIONS slow)
  add_build_test(compilers CONFIGURATIONS slow)
endif()
