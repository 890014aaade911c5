# Writes the licence notices of the libraries inside a player, from the sources that were built.

licence_of() {
  case $1 in
    libsdl2) cat LICENSE.txt src/hidapi/LICENSE-orig.txt src/video/yuv2rgb/LICENSE ;;
    lua5.4) sed -n '/^\* Copyright (C) 1994/,/^\*\*\*\*/p' src/lua.h ;;
    expat | libarchive) cat COPYING ;;
    *) cat LICENSE ;;
  esac
}

# notice_heading TEXT
notice_heading() {
  printf '\n==== %s ====\n\n' "$1"
}

# write_notices PACKAGE...
write_notices() {
  for package; do
    version=$(dpkg-parsechangelog -l "$sources/$package/debian/changelog" -S Version)
    notice_heading "$package $version"
    (cd "$sources/$package" && licence_of "$package")
  done
}
