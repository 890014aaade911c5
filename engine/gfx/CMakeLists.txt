# Only the headers are used, so that the formats compiled in are ours to choose.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
pkg_check_modules(gfx_formats REQUIRED IMPORTED_TARGET GLOBAL expat zlib)
corbel_layer(gfx PUBLIC corbel_base PRIVATE PkgConfig::gfx_formats)
target_include_directories(corbel_gfx SYSTEM PRIVATE ${STB_INCLUDE_DIR})
# stb shifts and wraps signed numbers freely; AddressSanitizer still watches it.
set_source_files_properties(stb.c PROPERTIES
  COMPILE_OPTIONS "-w;-fwrapv;-fno-sanitize=undefined,float-cast-overflow")
# The plain kernels are written for the compiler to vectorise, which gcc does in full only at -O3.
set_source_files_properties(blend.c bloom.c distortion.c grade.c plane_effects.c
  kernels_plain.c light_kernels_plain.c light.c shadow.c
  PROPERTIES
  COMPILE_OPTIONS "$<$<NOT:$<CONFIG:Debug>>:-O3>")
