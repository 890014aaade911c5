# Only the headers are used, so that the formats compiled in are ours to choose.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
corbel_layer(gfx PUBLIC corbel_base)
target_include_directories(corbel_gfx SYSTEM PRIVATE ${STB_INCLUDE_DIR})
