find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME golden.release_0_1
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/golden.py $<TARGET_FILE:corbel>)
set_tests_properties(golden.release_0_1 PROPERTIES LABELS golden TIMEOUT 600)
