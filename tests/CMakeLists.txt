# Tests may call the system directly, to set a scene for the engine.
add_compile_definitions(_GNU_SOURCE)

# A program that links this lets its games require the engine's private modules.
add_library(private_modules OBJECT private_modules.c)
target_include_directories(private_modules PRIVATE ${PROJECT_SOURCE_DIR}/engine)

add_executable(corbel-testing ${PROJECT_SOURCE_DIR}/engine/cli/main.c)
target_link_libraries(corbel-testing corbel_cli private_modules)
set_target_properties(corbel-testing
  PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
