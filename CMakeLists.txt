cmake_minimum_required(VERSION 3.21)
project(corbel VERSION 0.2.0 DESCRIPTION "An engine for room-based 2D platformers" LANGUAGES C)

option(CORBEL_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(CORBEL_FUZZ "Build tests/fuzz as libFuzzer targets; needs clang" OFF)
option(CORBEL_WERROR "Treat warnings as errors" OFF)
option(CORBEL_PLAYER_ONLY "Build corbel-player without the corbel program" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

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
if(CORBEL_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()

find_package(PkgConfig REQUIRED)
add_subdirectory(engine)

# The program finds its scripts and content at ../share/corbel, in the build tree as in a prefix.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/corbel)
foreach(folder scripts content)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/corbel/${folder}
       SYMBOLIC)
endforeach()

set(fingerprint ${PROJECT_BINARY_DIR}/share/corbel/fingerprint)
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS engine/*.[ch] engine/*.js engine/*.html
  engine/*.css)
add_custom_command(OUTPUT ${fingerprint} DEPENDS ${engine_sources} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DENGINE=${PROJECT_SOURCE_DIR}/engine -DOUTPUT=${fingerprint}
          -P ${PROJECT_SOURCE_DIR}/tools/lib/fingerprint.cmake)
add_custom_target(fingerprint DEPENDS ${fingerprint})
if(CORBEL_PLAYER_ONLY)
  return()
endif()
add_dependencies(corbel fingerprint)

# tools/players builds into this folder, which need not exist.
set(players ${PROJECT_SOURCE_DIR}/build/players)
file(CREATE_LINK ${players} ${PROJECT_BINARY_DIR}/share/corbel/players SYMBOLIC)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(native_player ${PROJECT_BINARY_DIR}/share/corbel/native-player)
  set(script ${PROJECT_SOURCE_DIR}/tools/lib/native_player.cmake)
  add_custom_command(OUTPUT ${native_player}/needs.txt DEPENDS corbel-player ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:corbel-player> -DOUTPUT=${native_player}
            -DPKG_CONFIG=${PKG_CONFIG_EXECUTABLE} -DLUA_MODULE=${lua_MODULE_NAME}
            -DPROCESSOR=${CMAKE_SYSTEM_PROCESSOR} -P ${script})
  add_custom_target(native-player DEPENDS ${native_player}/needs.txt)
  add_dependencies(corbel native-player)
  set_target_properties(corbel-player
    PROPERTIES BUILD_RPATH $ORIGIN/data/lib INSTALL_RPATH $ORIGIN/data/lib)
  install(DIRECTORY ${native_player} DESTINATION share/corbel)
endif()

add_subdirectory(tools/vscode)

install(TARGETS corbel corbel-player DESTINATION bin)
install(FILES ${fingerprint} DESTINATION share/corbel)
install(DIRECTORY ${players} DESTINATION share/corbel USE_SOURCE_PERMISSIONS OPTIONAL)
install(DIRECTORY scripts content DESTINATION share/corbel)
install(DIRECTORY docs DESTINATION share/doc/corbel)
install(FILES README.md DESTINATION share/doc/corbel OPTIONAL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_VERSION ${PROJECT_VERSION})
set(CPACK_PACKAGE_CONTACT "Corbel developers")
set(CPACK_PACKAGE_DESCRIPTION "A C core with Lua gameplay, hot reload, rewind and replays.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_SOURCE_IGNORE_FILES /build/ /\\.git/)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
