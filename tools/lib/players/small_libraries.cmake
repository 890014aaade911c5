# Every library but SDL. Each is a few files of C, so one project builds them all in less time than
# their own build systems take to configure.

# Debian builds Lua with LUA_COMPAT_5_3, and scripts can tell.
static_library(lua5.4 lua5.4 FILES src/*.c EXCEPT "/(lua|luac|linit|liolib|loslib|loadlib)\\.c$"
  HEADERS src/lua.h src/luaconf.h src/lualib.h src/lauxlib.h
  DEFINE LUA_COMPAT_5_3 $<$<PLATFORM_ID:Linux>:LUA_USE_POSIX>)
# Every yield is a longjmp. Without this macro, mingw-w64's does not stop to unwind each frame.
target_compile_options(lua5.4 PRIVATE $<$<PLATFORM_ID:Windows>:-U__SEH__>)
# Debian's luaconf.h includes this, for the paths of C modules.
file(CONFIGURE OUTPUT lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"\"\n")
install(FILES ${PROJECT_BINARY_DIR}/lua5.4-deb-multiarch.h DESTINATION include)

static_library(libcjson cjson FILES cJSON.c HEADERS cJSON.h HEADER_FOLDER cjson
  DEFINE CJSON_HIDE_SYMBOLS CFLAGS -DCJSON_HIDE_SYMBOLS)

static_library(expat expat FILES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c
  HEADERS expat/lib/expat.h expat/lib/expat_external.h
  DEFINE XML_STATIC $<$<NOT:$<PLATFORM_ID:Windows>>:XML_DEV_URANDOM> CFLAGS -DXML_STATIC)
file(CONFIGURE OUTPUT expat_config.h CONTENT [[
#define BYTEORDER 1234
#define HAVE_MEMMOVE 1
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1
]])

static_library(zlib zlib FILES *.c EXCEPT "/gz[a-z]*\\.c$" HEADERS zlib.h zconf.h)

static_library(libzstd libzstd FILES lib/common/*.c lib/compress/*.c lib/decompress/*.c
  HEADERS lib/zstd.h lib/zstd_errors.h DEFINE ZSTD_DISABLE_ASM ZSTD_TRACE=0)

install(FILES ${SOURCES}/libstb/stb_vorbis.c DESTINATION include RENAME stb_vorbis.h)
