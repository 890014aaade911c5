# Fetches Debian's source packages, and builds static libraries from them for tools/players.

mkdir -p "${CORBEL_CACHE:-$root/build/cache}"
cache=$(CDPATH='' cd -- "${CORBEL_CACHE:-$root/build/cache}" && pwd)
sources=$cache/sources
source_needs="program:dpkg-source:dpkg-dev program:ninja:ninja-build program:flock:util-linux"
common_libraries="libsdl2 lua5.4 cjson expat zlib libzstd libstb"

# Runs an apt program on a private list of source packages, so the system's lists stay as they are.
private_apt() {
  program=$1
  shift
  "$program" -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$cache/apt/parts" \
    -o "Dir::State::Lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt" \
    -o "APT::Sandbox::User=$(id -un)" "$@"
}

list_source_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "The players are built from Debian's source packages, so this needs apt-get." >&2
    exit 1
  fi
  mkdir -p "$cache/apt/parts" "$cache/apt/lists/partial"
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.list /etc/apt/sources.list.d/*.sources
  do
    [ ! -f "$file" ] ||
      sed 's/^Types:.*/Types: deb-src/; s/^deb /deb-src /' "$file" >"$cache/apt/parts/${file##*/}"
  done
  # Some repositories have no source packages, and need not stop the others.
  private_apt apt-get update 2>"$cache/apt/log" || true
}

# Unpacks the newest version that can be downloaded, since a mirror may lack a security update.
fetch_source() {
  echo "Fetching the source of $1"
  download=$cache/apt/download
  versions=$(private_apt apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -urV)
  for version in $versions; do
    rm -rf "$download"
    mkdir "$download"
    if (cd "$download" && private_apt apt-get source --only-source "$1=$version") \
      >>"$cache/apt/log" 2>&1; then
      mv "$download"/*/ "$sources/$1"
      return 0
    fi
    echo "Version $version of $1 cannot be downloaded."
  done
  cat "$cache/apt/log"
  echo "Cannot fetch the source package $1." >&2
  exit 1
}

# fetch_sources PACKAGE...
fetch_sources() {
  mkdir -p "$sources"
  (
    flock 9
    listed=false
    for package; do
      [ ! -d "$sources/$package" ] || continue
      $listed || list_source_packages
      listed=true
      fetch_source "$package"
    done
  ) 9>"$sources/lock"
}

# configure_cross SOURCE_FOLDER BUILD_FOLDER [CMAKE_OPTION...]
configure_cross() {
  from=$1 to=$2
  shift 2
  cross_cmake -S "$from" -B "$to" -G Ninja --log-level=WARNING -Wno-dev --no-warn-unused-cli \
    -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS=$c_flags" "$@" >/dev/null
}

# build_library NAME SOURCE_FOLDER [CMAKE_OPTION...] does nothing if the last build was the same.
build_library() {
  name=$1 folder=$2
  shift 2
  recipe=$(echo "$c_flags" "$@" | cat - "$folder/CMakeLists.txt" | cksum)
  [ "$(cat "$prefix/$name.built" 2>/dev/null)" != "$recipe" ] || return 0
  echo "Building $name for $system"
  configure_cross "$folder" "$work/$name" "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG" \
    "-DCMAKE_INSTALL_PREFIX=$prefix" -DCMAKE_INSTALL_LIBDIR=lib "$@"
  if ! nice cmake --build "$work/$name" --parallel "$jobs" --target install >"$work/$name.log" 2>&1
  then
    tail -n 40 "$work/$name.log"
    exit 1
  fi
  echo "$recipe" >"$prefix/$name.built"
}

# build_project FILE builds the CMake project in lib/players/FILE.cmake. The project is copied into
# the cache because CMake ties a build folder to one source folder, and checkouts share the cache.
build_project() {
  mkdir -p "$work/$1-project"
  cat "$recipes/static_library.cmake" "$recipes/$1.cmake" >"$work/$1-project/CMakeLists.txt"
  build_library "$1" "$work/$1-project" "-DSOURCES=$sources"
}

# build_sdl [CMAKE_OPTION...]
build_sdl() {
  build_library sdl "$sources/libsdl2" -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF \
    -DSDL2_DISABLE_SDL2MAIN=ON -DSDL_HAPTIC=OFF -DSDL_POWER=OFF -DSDL_SENSOR=OFF \
    -DSDL_VULKAN=OFF -DSDL_OFFSCREEN=OFF -DSDL_LIBSAMPLERATE=OFF "$@"
}
