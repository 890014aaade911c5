# The start of each project that build_project in libraries.sh builds. SOURCES is the folder of
# unpacked source packages.
cmake_minimum_required(VERSION 3.21)
project(libraries LANGUAGES C)

# Builds and installs a library with a .pc file, so that the engine finds it as it finds the
# system's own. NAME is pkg-config's name for it. FILES and HEADERS are patterns inside PACKAGE.
function(static_library name package)
  cmake_parse_arguments(PARSE_ARGV 2 the "" "HEADER_FOLDER" "FILES;EXCEPT;HEADERS;DEFINE;CFLAGS")
  list(TRANSFORM the_FILES PREPEND ${SOURCES}/${package}/)
  list(TRANSFORM the_HEADERS PREPEND ${SOURCES}/${package}/)
  file(GLOB files ${the_FILES})
  file(GLOB headers ${the_HEADERS})
  foreach(pattern IN LISTS the_EXCEPT)
    list(FILTER files EXCLUDE REGEX ${pattern})
  endforeach()
  add_library(${name} STATIC ${files})
  target_compile_definitions(${name} PRIVATE ${the_DEFINE})
  target_include_directories(${name} PRIVATE ${PROJECT_BINARY_DIR})

  file(STRINGS ${SOURCES}/${package}/debian/changelog entry LIMIT_COUNT 1)
  string(REGEX MATCH "\\(([0-9]+:)?([0-9.]*[0-9])" version "${entry}")
  set(version ${CMAKE_MATCH_2})
  list(JOIN the_CFLAGS " " cflags)
  file(WRITE ${PROJECT_BINARY_DIR}/${name}.pc
    "prefix=\${pcfiledir}/../..\nName: ${name}\nDescription: ${package}\nVersion: ${version}\n"
    "Libs: -L\${prefix}/lib -l${name}\n"
    "Cflags: -I\${prefix}/include -I\${prefix}/include/${the_HEADER_FOLDER} ${cflags}\n")
  install(TARGETS ${name} DESTINATION lib)
  install(FILES ${headers} DESTINATION include/${the_HEADER_FOLDER})
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

