# libarchive, for the pack command of corbel.exe. It has a ready configuration for mingw-w64, and
# only what the engine's calls link to is compiled.
file(CONFIGURE OUTPUT config.h CONTENT [[
#include "@SOURCES@/libarchive/contrib/android/config/windows_host.h"
#define __LIBARCHIVE_CONFIG_H_INCLUDED 1
#define HAVE_ZLIB_H 1
#undef WINVER
#undef _WIN32_WINNT
#undef HAVE_PTHREAD_H
#undef HAVE_READDIR_R

// The engine's names are UTF-8, whatever the locale. No locale of msvcrt.dll can say so.
#include <locale.h>
#include <windows.h>
#define setlocale(category, name) NULL
#define GetACP() CP_UTF8
#define GetOEMCP() CP_UTF8
]])
set(parts acl check_magic cryptor digest entry entry_sparse entry_stat entry_strmode entry_xattr
  hmac options ppmd7 ppmd8 random rb read read_add_passphrase read_open_file
  read_support_filter_gzip read_support_format_tar read_support_format_zip string string_sprintf
  util virtual windows write write_add_filter_gzip write_open_file write_set_format*
  write_set_options write_set_passphrase)
list(TRANSFORM parts REPLACE "(.+)" "libarchive/archive_\\1.c")
static_library(libarchive libarchive FILES ${parts}
  HEADERS libarchive/archive.h libarchive/archive_entry.h
  DEFINE HAVE_CONFIG_H LIBARCHIVE_STATIC CFLAGS -DLIBARCHIVE_STATIC)
target_include_directories(libarchive PRIVATE ${CMAKE_INSTALL_PREFIX}/include)
target_compile_options(libarchive PRIVATE -O1 -w)
file(APPEND ${PROJECT_BINARY_DIR}/libarchive.pc "Requires: zlib\n")
