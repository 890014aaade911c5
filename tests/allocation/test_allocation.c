// Steady play, with ticks, frames, sound, the file watch and the rewind history, asks for no
// memory.
#include "counter.h"
#include "os/clock.h"
#include "platform/wav.h"
#include "script/frame.h"
#include "session/session.h"
#include "testing.h"

#include <stdlib.h>
#include <string.h>

enum {
    WARM_UP_TICKS = 36 * TICKS_PER_SECOND,
    COUNTED_TICKS = 10 * TICKS_PER_SECOND,
    TICKS_A_FRAME = 7,
};

static uint64_t action(const Session *session, const char *name) {
    int index = action_map_find(script_actions(session->script), name, NULL);
    assert_true(index >= 0);
    return index >= 0 ? UINT64_C(1) << index : 0;
}

// Runs to and fro, jumping and striking.
static void play(Session *session, Image *canvas, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        uint64_t held = action(session, tick % 60 < 30 ? "right" : "left") |
                        (tick % 120 < 10 ? action(session, "jump") : 0) |
                        (tick % 120 == 90 ? action(session, "attack") : 0);
        session_poll(session, clock_now());
        session_step(session, (TickInput){.actions = held});
        assert_int_equal(session->state, SESSION_PLAYING);
        if (tick % TICKS_A_FRAME == 0) {
            FrameRequest request = {.fraction = 0.5, .screen_w = 960, .screen_h = 540};
            Error error;
            assert_true(frame_compose(session->script, request, canvas, &error));
            script_commit_effects(session->script);
            float samples[2 * 64];
            mixer_render(session->mixer, samples, COUNT_OF(samples) / 2);
        }
    }
}

static void assert_steady(const char *game, const char *room) {
    Path saves = scratch_path(room);
    // Not headless, so that it has all that a window's session has.
    RunOptions options = {.target = game,
                          .room = room,
                          .save_dir = saves.text,
                          .decode_wav = wav_decode,
                          .ticks = -1};
    Session session;
    Image canvas = {0};
    long at_first = allocations_so_far();
    assert_true(session_open(&session, &options));
    play(&session, &canvas, WARM_UP_TICKS);
    long warm = allocations_so_far();
    assert_true(warm > at_first);
    play(&session, &canvas, COUNTED_TICKS);
    assert_int_equal(allocations_so_far() - warm, 0);
    image_free(&canvas);
    assert_int_equal(session_close(&session), EXIT_SUCCESS);
}

static void the_demo_allocates_nothing(void **state) {
    (void)state;
    assert_steady(SOURCE_ROOT "/content/demo", "meadow");
}

static void spawning_searching_and_sorting_allocate_nothing(void **state) {
    (void)state;
    assert_steady(SOURCE_ROOT "/tests/allocation/game", "swarm");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_demo_allocates_nothing),
        cmocka_unit_test(spawning_searching_and_sorting_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
