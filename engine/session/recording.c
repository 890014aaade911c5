#include "session/recording.h"

#include <stdlib.h>
#include <string.h>

void recording_free(Recording *recording) {
    free(recording->runs);
    free(recording->checksums);
    buffer_free(&recording->engine);
    buffer_free(&recording->room);
    buffer_free(&recording->solid);
    buffer_free(&recording->save);
    *recording = (Recording){0};
}

int64_t recording_length(const Recording *recording) {
    return recording->run_count ? recording->runs[recording->run_count - 1].last_tick : 0;
}

// The index of the run that holds `tick`, or the count of runs.
static int find_run(const Recording *recording, int64_t tick) {
    int low = 0;
    int high = recording->run_count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (recording->runs[middle].last_tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

TickInput recording_input(const Recording *recording, int64_t tick) {
    int run = find_run(recording, tick);
    return run < recording->run_count ? recording->runs[run].input : (TickInput){0};
}

static int compare_with_tick(const void *tick, const void *checksum) {
    int64_t wanted = *(const int64_t *)tick;
    int64_t found = ((const Checksum *)checksum)->tick;
    return (wanted > found) - (wanted < found);
}

const Checksum *recording_checksum(const Recording *recording, int64_t tick) {
    if (recording->checksum_count == 0) {
        return NULL;
    }
    return bsearch(&tick, recording->checksums, (size_t)recording->checksum_count, sizeof(Checksum),
                   compare_with_tick);
}

bool recording_reserve(Recording *recording) {
    enum { RUNS = 1 << 14, CHECKSUMS = 1 << 18 };
    // Unlike array_reserve, calloc touches no memory until it is used.
    recording->runs = calloc(RUNS, sizeof(InputRun));
    recording->checksums = calloc(CHECKSUMS, sizeof(Checksum));
    recording->run_capacity = recording->runs ? RUNS : 0;
    recording->checksum_capacity = recording->checksums ? CHECKSUMS : 0;
    return recording->runs && recording->checksums;
}

bool recording_extend(Recording *recording, int64_t ticks, TickInput input) {
    InputRun run = {recording_length(recording) + ticks, input};
    int count = recording->run_count;
    if (count > 0 && tick_input_equal(recording->runs[count - 1].input, input)) {
        recording->runs[count - 1] = run;
    } else if (array_reserve(&recording->runs, &recording->run_capacity, count + 1, sizeof run)) {
        recording->runs[recording->run_count++] = run;
    } else {
        return false;
    }
    return true;
}

bool recording_add_checksum(Recording *recording, Checksum checksum) {
    bool ok = array_reserve(&recording->checksums, &recording->checksum_capacity,
                            recording->checksum_count + 1, sizeof checksum);
    if (ok) {
        recording->checksums[recording->checksum_count++] = checksum;
    }
    return ok;
}

void recording_truncate(Recording *recording, int64_t tick) {
    if (tick <= 0) {
        recording->run_count = 0;
        recording->lacks_start = false;
    } else if (tick < recording_length(recording)) {
        recording->run_count = find_run(recording, tick) + 1;
        recording->runs[recording->run_count - 1].last_tick = tick;
    }
    recording_forget_checksums(recording, tick);
}

void recording_forget_checksums(Recording *recording, int64_t tick) {
    while (recording->checksum_count > 0 &&
           recording->checksums[recording->checksum_count - 1].tick > tick) {
        recording->checksum_count--;
    }
}

void recording_forget_start(Recording *recording, int64_t tick) {
    int runs = find_run(recording, tick), checksums = 0;
    while (checksums < recording->checksum_count && recording->checksums[checksums].tick < tick) {
        checksums++;
    }
    recording->lacks_start |= runs > 0;
    recording->run_count -= runs;
    recording->checksum_count -= checksums;
    memmove(recording->runs, recording->runs + runs,
            (size_t)recording->run_count * sizeof(InputRun));
    memmove(recording->checksums, recording->checksums + checksums,
            (size_t)recording->checksum_count * sizeof(Checksum));
}

size_t recording_bytes_held(const Recording *recording) {
    return (size_t)recording->run_count * sizeof(InputRun) +
           (size_t)recording->checksum_count * sizeof(Checksum);
}

bool recording_is_from_another_version(const Recording *recording) {
    return recording->engine.size > 0 && strcmp(recording->engine.data, CORBEL_VERSION) != 0;
}
