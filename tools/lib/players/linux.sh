# The Linux player: one file that needs only glibc 2.17. SDL opens the display and sound libraries
# at run time, so only their headers are needed here, and libsdl2-dev brings those.

needs=program:patchelf:patchelf
about="This installs gcc 12 and glibc 2.17 from conda-forge into $work, and takes about 4 minutes."
libraries=$common_libraries
c_flags="-ffunction-sections -fdata-sections"
compiler=$work/toolchain/bin/x86_64-conda-linux-gnu-gcc

cross_cmake() {
  cmake "-DCMAKE_C_COMPILER=$compiler" "$@"
}

install_compiler() {
  if ! command -v micromamba >/dev/null; then
    echo "Put micromamba on the PATH, so that it can install a compiler for glibc 2.17." >&2
    exit 1
  fi
  micromamba create --quiet --yes --prefix "$work/toolchain" --channel conda-forge \
    gcc_impl_linux-64=12 sysroot_linux-64=2.17
}

# /usr/include itself would bring in the headers of this machine's newer glibc.
link_system_headers() {
  mkdir -p "$work/headers"
  for header in X11 alsa pulse GL GLES2 EGL KHR xkbcommon libudev.h; do
    ln -sf "/usr/include/$header" "$work/headers"
  done
  ln -sf /usr/include/wayland-*.h "$work/headers"
}

build_libraries() {
  [ -x "$compiler" ] || install_compiler
  link_system_headers
  build_project small_libraries
  # SDL's checks link against this machine's libraries, which need a newer glibc. They would fail
  # and drop the feature without a word, so the HAVE_ options give their answers.
  c_flags="$c_flags -idirafter '$work/headers'" build_sdl \
    -DCMAKE_LIBRARY_PATH=/usr/lib/x86_64-linux-gnu "-DX_INCLUDEDIR=$work/headers" \
    -DHAVE_LIBASOUND=1 -DHAVE_XGENERICEVENT=1 -DHAVE_XFIXES_H=1 -DHAVE_XINPUT2_MULTITOUCH=1 \
    -DSDL_VIDEO_DRIVER_X11_HAS_XKBKEYCODETOKEYSYM=1 \
    -DSDL_OSS=OFF -DSDL_JACK=OFF -DSDL_ESD=OFF -DSDL_ARTS=OFF -DSDL_NAS=OFF -DSDL_SNDIO=OFF \
    -DSDL_PIPEWIRE=OFF -DSDL_KMSDRM=OFF -DSDL_RPI=OFF -DSDL_VIVANTE=OFF -DSDL_IBUS=OFF \
    -DSDL_WAYLAND_QT_TOUCH=OFF
}

build_player() {
  configure_engine -DCMAKE_EXE_LINKER_FLAGS=-Wl,--gc-sections
  build_engine corbel-player
  strip -o "$player/corbel-player" "$build/bin/corbel-player"
  # conda's gcc writes its own folder into the program's search path.
  patchelf --remove-rpath "$player/corbel-player"
  echo "It needs Linux on x86_64, with glibc 2.17 or later." >"$player/needs.txt"
}
