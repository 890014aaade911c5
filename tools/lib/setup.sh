# Shared by the scripts in tools/: finds the source tree, installs what is missing, and builds.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)

# Each need is KIND:NAME:DEBIAN_PACKAGE.
build_needs="
  program:cc:build-essential program:make:build-essential program:cmake:cmake
  program:pkg-config:pkg-config library:lua5.4:liblua5.4-dev library:sdl2:libsdl2-dev
  header:stb/stb_image.h:libstb-dev library:expat:libexpat1-dev library:libcjson:libcjson-dev
  library:zlib:zlib1g-dev library:libzstd:libzstd-dev library:libarchive:libarchive-dev"
test_needs="
  library:cmocka:libcmocka-dev program:python3:python3 program:Xvfb:xvfb program:xdotool:xdotool
  program:node:nodejs program:npm:npm
  program:lua5.4:lua5.4 program:xwd:x11-apps program:git:git program:dpkg-shlibdeps:dpkg-dev program:file:file
  file:/usr/share/lua/5.4/pl:lua-penlight file:/usr/share/lua/5.4/dkjson.lua:lua-dkjson
  file:/usr/share/lua/5.3/inspect.lua:lua-inspect
  file:/usr/share/lua/5.3/binaryheap.lua:lua-binaryheap
  file:/usr/share/i18n/locales/de_DE:locales
  file:/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf:fonts-dejavu-core
  file:/usr/share/fonts/truetype/wqy/wqy-microhei.ttc:fonts-wqy-microhei"

is_present() {
  case $1 in
    program) command -v "$2" ;;
    library) pkg-config --exists "$2" || pkg-config --exists "${2%5.4} >= 5.4, ${2%5.4} < 5.5" ;;
    header) echo "#include <$2>" | cc -E - ;;
    file) test -e "$2" ;;
    package) false ;;
  esac >/dev/null 2>&1 ||
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$3" 2>/dev/null)" = installed ]
}

install_missing() {
  missing=$(printf '%s\n' "$@" | while IFS=: read -r kind name package; do
    is_present "$kind" "$name" "$package" || echo "$package"
  done | sort -u | xargs)
  [ -n "$missing" ] || return 0
  as_root=
  [ "$(id -u)" = 0 ] || as_root=sudo
  if ! command -v apt-get >/dev/null || ! command -v "${as_root:-true}" >/dev/null; then
    echo "Install these, as Debian names them, and run this again: $missing" >&2
    exit 1
  fi
  echo "Installing with ${as_root:+sudo }apt-get: $missing" >&2
  # One unreachable source fails the update, and need not stop the install.
  $as_root apt-get update -qq >&2 || true
  $as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends $missing >&2 </dev/null
}

# configure PRESET [CMAKE_OPTION...]
configure() {
  cmake -S "$root" --log-level=WARNING --preset "$@" >/dev/null
}

# build PRESET [TARGET]. Standard output is left to the game.
build() {
  cmake --build "$root/build/$1" --parallel "$jobs" ${2:+--target "$2"} >&2
}
