find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME rules.includes COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/test_includes.py)
set_tests_properties(rules.includes PROPERTIES LABELS rules)
