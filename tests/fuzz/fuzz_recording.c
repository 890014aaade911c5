// Input scripts and recordings. Whatever is accepted must be the same when written and read again.
#include "support.h"

#include "session/recording.h"

static bool read_bound(const char *path, Recording *recording, Error *error) {
    ActionMap actions = action_map_defaults();
    bool ok =
        recording_read(path, recording, error) && recording_bind(recording, path, &actions, error);
    // As in a session, a recording's unknown action is refused at the tick that uses it.
    for (int i = 0; ok && i < recording->run_count; i++) {
        ok =
            recording_bind_for_tick(recording, recording->runs[i].last_tick, path, &actions, error);
    }
    return ok;
}

static void compare(const Recording *first, const Recording *second) {
    REQUIRE(recording_length(first) == recording_length(second) && first->seed == second->seed);
    REQUIRE(first->settings.count == second->settings.count);
    for (int i = 0; i < first->run_count; i++) {
        REQUIRE(tick_input_equal(recording_input(second, first->runs[i].last_tick),
                                 first->runs[i].input));
    }
    for (int i = 0; i < first->checksum_count; i++) {
        const Checksum *checksum = &first->checksums[i];
        const Checksum *again = recording_checksum(second, checksum->tick);
        REQUIRE(again && again->hash == checksum->hash);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Path path = fuzz_write("input.txt", data, size);
    Recording first = {0}, second = {0};
    Error error = {""};
    if (read_bound(path.text, &first, &error)) {
        ActionMap actions = action_map_defaults();
        REQUIRE(recording_write(&first, &actions, path.text, &error));
        REQUIRE(read_bound(path.text, &second, &error));
        compare(&first, &second);
    } else {
        fuzz_check_refusal(&error);
    }
    recording_free(&first);
    recording_free(&second);
    return 0;
}
