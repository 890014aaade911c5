# The headers here are the same on every system, and one folder beneath implements them.
if(EMSCRIPTEN)
  set(system web)
elseif(UNIX)
  set(system posix)
  find_package(Threads REQUIRED)
  set(system_libraries Threads::Threads rt)
elseif(WIN32)
  set(system windows)
  pkg_check_modules(tre REQUIRED IMPORTED_TARGET GLOBAL tre)
  # -municode starts each program at wmain, in windows/start.c.
  set(system_libraries PkgConfig::tre -municode)
else()
  message(FATAL_ERROR "engine/os has no implementation for ${CMAKE_SYSTEM_NAME}")
endif()

file(GLOB sources CONFIGURE_DEPENDS ${system}/*.c)
if(WIN32)
  list(APPEND sources posix/regex.c) # TRE has the POSIX calls
endif()
add_library(corbel_os STATIC ${sources})
target_include_directories(corbel_os PUBLIC ${PROJECT_SOURCE_DIR}/engine)
target_compile_definitions(corbel_os PRIVATE _GNU_SOURCE)
target_link_libraries(corbel_os PRIVATE ${system_libraries})
if(EMSCRIPTEN)
  # Emscripten's C library has these POSIX calls, over a file system in memory.
  target_sources(corbel_os PRIVATE posix/disk.c posix/heap.c posix/regex.c)
endif()
