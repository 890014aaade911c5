find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
foreach(file IN LISTS files)
  string(REGEX REPLACE "^test_(.*)\\.py$" "e2e.\\1" name ${file})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest -v ${file}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS e2e TIMEOUT 900
    ENVIRONMENT "CORBEL=$<TARGET_FILE:corbel>;CORBEL_SANITIZE=${CORBEL_SANITIZE}")
endforeach()
