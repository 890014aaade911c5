# The Windows player: one exe that needs no DLLs. For tools/windows_zip, which sets
# CORBEL_WINDOWS_TOOLS, this also builds corbel.exe.

compiler=x86_64-w64-mingw32-gcc-posix
needs="program:$compiler:gcc-mingw-w64-x86-64-posix"
about="This installs Debian's mingw-w64, and takes about 4 minutes."
libraries="$common_libraries tre"
c_flags=
# The parts of Windows that the engine and its libraries call.
system_libraries="-ladvapi32 -lbcrypt -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -lshell32"
system_libraries="$system_libraries -luser32 -luuid -lversion -lwinmm"

cross_cmake() {
  cmake -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 "-DCMAKE_C_COMPILER=$compiler" \
    -DCMAKE_RC_COMPILER=x86_64-w64-mingw32-windres "$@"
}

build_libraries() {
  build_project small_libraries
  build_project windows_libraries
  build_project windows_sdl
}

configure_windows() {
  # gcc checks the engine's own printf-like functions as Microsoft's dialect, which has no %zu.
  configure_engine -DCMAKE_C_FLAGS=-Wno-format "-DCMAKE_EXE_LINKER_FLAGS=-static -s" \
    "-DCMAKE_C_STANDARD_LIBRARIES=$system_libraries" "$@"
}

build_tools() {
  fetch_sources libarchive
  (
    flock 9
    build_project windows_archive
  ) 9>"$work/lock"
  configure_windows -DCORBEL_PLAYER_ONLY=OFF
  build_engine corbel
  { write_runtime_notice && write_notices $libraries libarchive; } >"$build/NOTICES.txt"
}

write_runtime_notice() {
  notice_heading "mingw-w64's C runtime"
  cat /usr/share/doc/mingw-w64-common/copyright
}

build_player() {
  configure_windows
  build_engine corbel-player
  cp "$build/bin/corbel-player.exe" "$player"
  write_runtime_notice >"$player/NOTICES.txt"
  [ -z "${CORBEL_WINDOWS_TOOLS:-}" ] || build_tools
}
