# Its author ships the decoder as stb_vorbis.c, which Debian renames to stb_vorbis.h.
find_path(STB_VORBIS_INCLUDE_DIR NAMES stb_vorbis.h stb_vorbis.c PATH_SUFFIXES stb REQUIRED)
set(stb_vorbis_file stb_vorbis.c)
if(EXISTS ${STB_VORBIS_INCLUDE_DIR}/stb_vorbis.h)
  set(stb_vorbis_file stb_vorbis.h)
endif()
corbel_layer(audio PUBLIC corbel_base)
target_include_directories(corbel_audio SYSTEM PRIVATE ${STB_VORBIS_INCLUDE_DIR})
target_compile_definitions(corbel_audio PRIVATE "STB_VORBIS_FILE=<${stb_vorbis_file}>")
# The decoder's own shifts, casts and warnings are not ours to fix.
set_source_files_properties(stb_vorbis.c PROPERTIES
  COMPILE_OPTIONS "-w;-fno-sanitize=undefined,float-cast-overflow" COMPILE_DEFINITIONS NDEBUG)
