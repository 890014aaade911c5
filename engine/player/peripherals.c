#include "player/peripherals.h"

#include "os/clock.h"
#include "script/peripherals.h"

// Either side may have changed: a menu changes the setting, and F11 the window.
static void agree_on_fullscreen(Peripherals *peripherals, Script *script, Window *window) {
    bool wanted = script_setting(script, SETTING_FULLSCREEN) != 0;
    if (wanted != peripherals->fullscreen) {
        window_set_fullscreen(window, wanted);
    }
    peripherals->fullscreen = window_fullscreen(window);
    if (peripherals->fullscreen != wanted) {
        script_change_setting(script, SETTING_FULLSCREEN, peripherals->fullscreen);
    }
}

void peripherals_update(Peripherals *peripherals, Session *session, Window *window) {
    Script *script = session->script;
    // A sound server can be slow to answer, so the first picture does not wait for it.
    if (peripherals->frames < 2 && ++peripherals->frames == 2) {
        peripherals->speaker = speaker_open(session->mixer);
    }
    if (peripherals->speaker) {
        speaker_update(peripherals->speaker, clock_now());
    }
    script_update_sound(script);
    if (script_ticks_done(script) >= recording_length(&session->playback)) {
        script_update_devices(script, window_devices(window));
    }
    agree_on_fullscreen(peripherals, script, window);
    peripherals->action_map = script_action_map(script);
}

void peripherals_close(Peripherals *peripherals) {
    speaker_close(peripherals->speaker);
}
