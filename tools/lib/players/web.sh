# The web player: WebAssembly, and the script that loads it.

needs=program:emcc:emscripten
about="This installs Debian's emscripten, and takes about 3 minutes."
libraries=$common_libraries
c_flags="-sSUPPORT_LONGJMP=wasm -msimd128"
# Debian's emcc finds its JavaScript modules here.
export NODE_PATH=/usr/share/nodejs

cross_cmake() {
  cmake -DCMAKE_TOOLCHAIN_FILE=/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake "$@"
}

build_libraries() {
  build_project small_libraries
  build_project web_sdl
}

build_player() {
  configure_engine
  build_engine corbel-player
  cp "$build/bin/corbel-player.js" "$build/bin/corbel-player.wasm" "$player"
}
