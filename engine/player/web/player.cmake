# How the web player is linked. player/web/page has the page that loads it.
set(page_library ${PROJECT_SOURCE_DIR}/engine/os/web/page.js)
add_executable(corbel-player web/main.c)
target_link_libraries(corbel-player corbel_player)
target_link_directories(corbel-player PRIVATE ${WEB_LIBRARY_FOLDER})
set_target_properties(corbel-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin
  LINK_DEPENDS "${page_library};${WEB_LIBRARY_FOLDER}/liblua_polls.a")
target_link_options(corbel-player PRIVATE
  -O2 --js-library=${page_library}
  -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createPlayer -sINVOKE_RUN=0
  -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_LINEAR_STEP=4MB
  # Lua's parser and its calls through C nest 200 deep.
  -sTOTAL_STACK=2MB
  -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS,callMain,UTF8ToString)

# All of it, so that its files are linked in place of liblua's. See tools/lib/players/web_lua.cmake.
target_link_options(corbel-player PRIVATE -Wl,--whole-archive -llua_polls -Wl,--no-whole-archive)
