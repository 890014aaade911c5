# Each folder here is a game whose tests/*.lua run under `corbel test`, as do the shipped games'.
file(GLOB files CONFIGURE_DEPENDS */tests/*.lua
  ${PROJECT_SOURCE_DIR}/content/*/tests/*.lua ${PROJECT_SOURCE_DIR}/content/examples/*/tests/*.lua)
foreach(file IN LISTS files)
  string(REGEX MATCH "^(.*/([^/]*))/tests/([^/]*)\\.lua$" _ ${file})
  set(name scripts.${CMAKE_MATCH_2}.${CMAKE_MATCH_3})
  cmake_path(IS_PREFIX CMAKE_CURRENT_SOURCE_DIR ${file} tests_the_engine)
  set(program corbel)
  if(tests_the_engine)
    set(program corbel-testing)
  endif()
  add_test(NAME ${name} COMMAND ${program} test ${CMAKE_MATCH_1} --only tests/${CMAKE_MATCH_3}.lua)
  set_tests_properties(${name} PROPERTIES LABELS scripts TIMEOUT 600)
endforeach()
