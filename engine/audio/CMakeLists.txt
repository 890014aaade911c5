find_path(STB_VORBIS_INCLUDE_DIR stb_vorbis.h PATH_SUFFIXES stb REQUIRED)
corbel_layer(audio PUBLIC corbel_base)
target_include_directories(corbel_audio SYSTEM PRIVATE ${STB_VORBIS_INCLUDE_DIR})
# The decoder's own shifts, casts and warnings are not ours to mend.
set_source_files_properties(stb_vorbis.c PROPERTIES
  COMPILE_OPTIONS "-w;-fno-sanitize=undefined,float-cast-overflow" COMPILE_DEFINITIONS NDEBUG)
