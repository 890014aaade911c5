file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.test.cjs)
foreach(file IN LISTS files)
  string(REPLACE ".test.cjs" "" name debugger.${file})
  add_test(NAME ${name} COMMAND node ${file} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS e2e TIMEOUT 900
    ENVIRONMENT "CORBEL=$<TARGET_FILE:corbel>")
endforeach()
