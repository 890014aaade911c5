# The web player: WebAssembly, the script that loads it, and the page.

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
  build_project web_lua
  build_project web_sdl
}

# The style and the scripts go inside the page, so that it can always say what failed to load.
write_page() (
  cd "$root/engine/player/web/page"
  cat download.js saves.js screen.js controls.js panel.js main.js |
    sed -e '\|^/\* page.css \*/$|{r page.css' -e 'd}' \
      -e '\|^/\* page.js \*/$|{r /dev/stdin' -e 'd}' index.html
)

build_player() {
  configure_engine "-DWEB_LIBRARY_FOLDER=$prefix/lib"
  build_engine corbel-player
  cp "$build/bin/corbel-player.js" "$player/player.js"
  cp "$build/bin/corbel-player.wasm" "$player/player.wasm"
  write_page >"$player/index.html"
  # Emscripten's runtime and its C library are inside the player too.
  {
    notice_heading "emscripten $(dpkg-query -W -f '${Version}' emscripten)"
    echo "Copyright 2010-2022 The Emscripten Authors"
    sed -n '/^ Permission is hereby granted, free of charge,$/,/^$/{/^$/q;s/^ \.*//p;}' \
      /usr/share/doc/emscripten/copyright
    notice_heading musl
    cat /usr/share/emscripten/system/lib/libc/musl/COPYRIGHT
  } >"$player/NOTICES.txt"
}
