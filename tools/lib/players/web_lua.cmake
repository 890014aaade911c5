# The three files of Lua in which a script can loop for ever, with a countdown added for the
# watchdog (engine/os/web/cpu_timer.c). They are linked in place of liblua's own. A desktop's timer
# is a signal, which a page does not have, and a count hook would slow every instruction.
set(poll [[
extern int cpu_timer_countdown;
void cpu_timer_poll(void);
#define POLL() (__builtin_expect(--cpu_timer_countdown < 0, 0) ? cpu_timer_poll() : (void)0)
#line 1
]])

# add_polls(FILE OLD NEW [OLD NEW]...)
function(add_polls file)
  file(READ ${SOURCES}/lua5.4/src/${file} text)
  math(EXPR last "${ARGC} - 1")
  foreach(old RANGE 1 ${last} 2)
    math(EXPR new "${old} + 1")
    string(FIND "${text}" "${ARGV${old}}" found)
    if(found EQUAL -1)
      message(FATAL_ERROR "This version of Lua's ${file} has no '${ARGV${old}}'")
    endif()
    string(REPLACE "${ARGV${old}}" "${ARGV${new}}" text "${text}")
  endforeach()
  file(WRITE ${PROJECT_BINARY_DIR}/${file} "${poll}${text}")
  target_sources(lua_polls PRIVATE ${PROJECT_BINARY_DIR}/${file})
endfunction()

add_library(lua_polls STATIC)
target_include_directories(lua_polls PRIVATE ${SOURCES}/lua5.4/src ${CMAKE_INSTALL_PREFIX}/include)
target_compile_definitions(lua_polls PRIVATE LUA_COMPAT_5_3)
# Where Lua looks for a hook that a signal has set: after a jump or a call, and entering a function.
add_polls(lvm.c
  "(trap = ci->u.l.trap)" "(POLL(), trap = ci->u.l.trap)"
  " startfunc:" " startfunc: POLL();")
# Pattern matching, and the table functions, which believe any length that they are given.
add_polls(lstrlib.c "  init: " "  init: POLL(); ")
add_polls(ltablib.c "lua_geti(L," "lua_geti((POLL(), L),")
install(TARGETS lua_polls DESTINATION lib)
