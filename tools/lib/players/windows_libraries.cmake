# What Linux has and Windows lacks.

# TRE is regex.h, for the patterns in Tiled's worlds.
file(CONFIGURE OUTPUT tre-config.h CONTENT [[
#define HAVE_SYS_TYPES_H 1
#define TRE_REGEX_T_FIELD value
#define TRE_VERSION ""
]])
static_library(tre tre FILES lib/*.c EXCEPT "/(xmalloc|tre-match-approx)\\.c$"
  HEADERS lib/regex.h lib/tre.h DEFINE HAVE_ISASCII HAVE_ISBLANK)
install(FILES ${PROJECT_BINARY_DIR}/tre-config.h DESTINATION include)
