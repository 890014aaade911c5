# Gathers into OUTPUT what a plain `corbel pack` ships with PROGRAM, this build's corbel-player:
# copies of the libraries that other distributions may lack or name differently, their licence
# notices, and a note of what the program still needs. SDL is left to the player's system, because a
# distribution's SDL is tied to that distribution's display and sound libraries.
cmake_minimum_required(VERSION 3.21)

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PROGRAM} RESOLVED_DEPENDENCIES_VAR libraries
  PRE_INCLUDE_REGEXES "^lib(lua|cjson|expat|zstd|z\\.)" PRE_EXCLUDE_REGEXES ".")
file(REMOVE_RECURSE ${OUTPUT})
file(MAKE_DIRECTORY ${OUTPUT}/lib)
foreach(library IN LISTS libraries)
  cmake_path(GET library FILENAME name)
  file(COPY_FILE ${library} ${OUTPUT}/lib/${name})
endforeach()

# The other arguments are the names that distributions give to the library's package.
function(add_notice name module)
  execute_process(COMMAND ${PKG_CONFIG} --modversion ${module}
    OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  file(APPEND ${OUTPUT}/NOTICES.txt "\n==== ${name} ${version} ====\n\n")
  set(files "")
  foreach(package IN LISTS ARGN)
    if(NOT files)
      file(GLOB files /usr/share/doc/${package}/copyright /usr/share/licenses/${package}/*)
    endif()
  endforeach()
  if(NOT files)
    message(WARNING "Found no licence notice for ${name}, so a plain `corbel pack` will lack it.")
  endif()
  foreach(file IN LISTS files)
    file(READ ${file} text)
    file(APPEND ${OUTPUT}/NOTICES.txt "${text}")
  endforeach()
endfunction()

add_notice(Lua ${LUA_MODULE} liblua5.4-dev lua54 lua-libs lua)
add_notice(cJSON libcjson libcjson-dev cjson)
add_notice(expat expat libexpat1-dev expat)
add_notice(zlib zlib zlib1g-dev zlib zlib-ng)
add_notice(zstd libzstd libzstd-dev libzstd zstd)
add_notice(stb stb libstb-dev stb stb_image-devel)

execute_process(COMMAND getconf GNU_LIBC_VERSION
  OUTPUT_VARIABLE glibc OUTPUT_STRIP_TRAILING_WHITESPACE)
file(WRITE ${OUTPUT}/needs.txt
  "It needs Linux on ${PROCESSOR}, ${glibc} or later, and SDL 2 (libSDL2-2.0.so.0).\n")
