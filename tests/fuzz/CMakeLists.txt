# Each folder of seeds has a program, fuzz_NAME. With CORBEL_FUZZ it is a libFuzzer target; in any
# other build it is a test that runs the seeds, which include every input that once found a fault.
add_library(fuzz_support STATIC support.c)
target_link_libraries(fuzz_support PUBLIC corbel_cli)

function(fuzz_target name source)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} fuzz_support)
  if(CORBEL_FUZZ)
    if(NOT name STREQUAL aseprite) # the mutator is for text
      target_sources(fuzz_${name} PRIVATE mutate.c)
    endif()
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${name} PRIVATE replay.c)
    add_test(NAME fuzz.${name} COMMAND fuzz_${name} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
    set_tests_properties(fuzz.${name} PROPERTIES LABELS fuzz TIMEOUT 60)
  endif()
endfunction()

# A map's format is told from its content, so these two differ only in their seeds.
fuzz_target(tiled fuzz_map.c)
fuzz_target(ldtk fuzz_map.c)
foreach(name sheet aseprite bmfont text_tiles recording stored)
  fuzz_target(${name} fuzz_${name}.c)
endforeach()

target_compile_definitions(fuzz_text_tiles
  PRIVATE KIT_TILES="${PROJECT_SOURCE_DIR}/content/kit/tiles.png")
target_link_libraries(fuzz_stored PkgConfig::lua)

# Keeps the mutator compiled, and so linted, in ordinary builds.
add_library(fuzz_mutator OBJECT mutate.c)
target_link_libraries(fuzz_mutator fuzz_support)

# Images, sounds and fonts go to decoders that are not ours, so they get accidents, not a search.
add_executable(damage damage.c)
target_link_libraries(damage fuzz_support)
file(GLOB media CONFIGURE_DEPENDS media/* ../core/audio/*.ogg
  /usr/share/fonts/truetype/dejavu/DejaVuSans-ExtraLight.ttf)
add_test(NAME fuzz.damage COMMAND damage 1000 1 ${media})
set_tests_properties(fuzz.damage PROPERTIES LABELS fuzz TIMEOUT 300)
