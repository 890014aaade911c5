add_executable(bench_frame main.c scene.c with_corbel.c with_sdl.c)
target_link_libraries(bench_frame corbel_gfx PkgConfig::sdl)

# It fails if the two renderers' pixels differ where they must not.
add_test(NAME bench.frame COMMAND bench_frame --frames 1)
set_tests_properties(bench.frame PROPERTIES LABELS bench TIMEOUT 300)
