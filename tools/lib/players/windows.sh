# The Windows player: one exe that needs no DLLs.

compiler=x86_64-w64-mingw32-gcc-posix
needs="program:$compiler:gcc-mingw-w64-x86-64-posix"
about="This installs Debian's mingw-w64, and takes about 4 minutes."
libraries=$common_libraries
c_flags=

cross_cmake() {
  cmake -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 "-DCMAKE_C_COMPILER=$compiler" \
    -DCMAKE_RC_COMPILER=x86_64-w64-mingw32-windres "$@"
}

build_libraries() {
  build_project small_libraries
  build_sdl -DSDL_OPENGLES=OFF
}

build_player() {
  configure_engine "-DCMAKE_EXE_LINKER_FLAGS=-static -s"
  build_engine corbel-player
  cp "$build/bin/corbel-player.exe" "$player"
}
