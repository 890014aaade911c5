cmake_minimum_required(VERSION 3.21)
project(corbel VERSION 0.1.0 DESCRIPTION "An engine for room-based 2D platformers" LANGUAGES C)

option(CORBEL_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(CORBEL_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_GNU_SOURCE)
# Fused multiply-adds would make the simulation depend on the compiler and the processor.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla)
if(CORBEL_WERROR)
  add_compile_options(-Werror)
endif()
if(CORBEL_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_definitions(CORBEL_SANITIZE)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()

find_package(PkgConfig REQUIRED)
add_subdirectory(engine)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
