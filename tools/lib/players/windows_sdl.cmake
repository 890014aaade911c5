# SDL for Windows, straight from its folders: it has a ready configuration, and its own configure
# step needs a C++ compiler. It draws with Direct3D 9 or 11, which it opens at run time.
set(folders . atomic audio audio/directsound audio/disk audio/dummy audio/wasapi audio/winmm
  core/windows cpuinfo dynapi events file filesystem/windows haptic haptic/windows hidapi joystick
  joystick/hidapi joystick/virtual joystick/windows libm loadso/windows locale locale/windows misc
  misc/windows power power/windows render render/direct3d render/direct3d11 render/direct3d12
  render/software sensor
  sensor/dummy sensor/windows stdlib thread thread/windows timer timer/windows video video/dummy
  video/windows video/yuv2rgb)
list(TRANSFORM folders REPLACE "(.+)" "src/\\1/*.c")
static_library(sdl2 libsdl2 FILES ${folders} src/thread/generic/SDL_syscond.c
  HEADERS include/*.h HEADER_FOLDER SDL2
  DEFINE HAVE_LIBC DECLSPEC= SDL_VIDEO_RENDER_D3D12=0 SDL_VIDEO_RENDER_OGL=0
    SDL_VIDEO_RENDER_OGL_ES2=0 SDL_VIDEO_OPENGL_ES2=0 SDL_VIDEO_OPENGL_EGL=0
  CFLAGS -DDECLSPEC=)
target_include_directories(sdl2 PRIVATE ${SOURCES}/libsdl2/include)
target_include_directories(sdl2 SYSTEM PRIVATE ${SOURCES}/libsdl2/src/video/khronos)
# SDL infers from winsdkver.h that there is a windows.gaming.input.h, which mingw-w64 lacks. Pads
# still have XInput, DirectInput and HID.
file(GLOB pads ${SOURCES}/libsdl2/src/joystick/*.c ${SOURCES}/libsdl2/src/joystick/windows/*.c)
set_source_files_properties(${pads} PROPERTIES COMPILE_DEFINITIONS _INC_WINSDKVER)
