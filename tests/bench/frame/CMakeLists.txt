add_executable(bench_frame main.c stage.c with_game.c with_rasteriser.c with_sdl.c)
target_link_libraries(bench_frame corbel_script PkgConfig::sdl)
target_compile_definitions(bench_frame PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")

# It fails if the renderers' pixels differ where they must not.
add_test(NAME bench.frame COMMAND bench_frame --frames 1)
set_tests_properties(bench.frame PROPERTIES LABELS bench TIMEOUT 300)
