# SDL for the web, straight from its folders: it has a ready configuration for Emscripten, and its
# own configure step would run emcc hundreds of times.
set(folders . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo dynapi events file
  filesystem/emscripten haptic haptic/dummy joystick joystick/emscripten libm loadso/dlopen locale
  locale/emscripten misc misc/emscripten power power/emscripten render render/opengles2
  render/software sensor sensor/dummy stdlib thread thread/generic timer timer/unix video
  video/dummy video/emscripten video/yuv2rgb hidapi)
list(TRANSFORM folders REPLACE "(.+)" "src/\\1/*.c")
static_library(sdl2 libsdl2 FILES ${folders} HEADERS include/*.h HEADER_FOLDER SDL2)
target_include_directories(sdl2 PRIVATE ${SOURCES}/libsdl2/include)
