// Times the frame workloads on SDL's software renderer and on Corbel, and prints a JSON line for
// each. The engine "corbel" is a real game; "rasteriser_*" is the core alone, at each SIMD level.
#include "stage.h"

#include "base/hash.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WARM_UP_FRAMES = 1 };

static const char *const SIMD_NAMES[] = {
    [SIMD_NONE] = "plain", [SIMD_AVX2] = "avx2", [SIMD_AVX512] = "avx512"};

static const Workload workloads[] = {
    {"frame_1000", 1000, EFFECT_NONE},
    {"frame_10000", 10000, EFFECT_NONE},
    {"frame_tinted_1000", 1000, EFFECT_TINTED},
    {"frame_translucent_1000", 1000, EFFECT_TRANSLUCENT},
    {"frame_rotated_1000", 1000, EFFECT_ROTATED},
    {"scale_1920x1080", 1000, EFFECT_SCALED},
};

static int64_t cpu_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static int compare_times(const void *a, const void *b) {
    int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

// Returns the checksum of the last frame.
static uint64_t measure(const Stage *stage, const Workload *workload, const Renderer *renderer,
                        Simd simd, int frames) {
    void *state = renderer->open(stage, workload, simd);
    if (!state) {
        (void)fputs("bench_frame: cannot set up a renderer\n", stderr);
        exit(1);
    }
    int64_t times[WARM_UP_FRAMES + FRAME_LIMIT];
    Image canvas = {0};
    for (int frame = 0; frame < WARM_UP_FRAMES + frames; frame++) {
        if (renderer->advance) {
            renderer->advance(state);
        }
        int64_t start = cpu_nanoseconds();
        canvas = renderer->draw(state, workload, frame);
        times[frame] = cpu_nanoseconds() - start;
    }
    uint64_t checksum = 0;
    for (int y = 0; y < canvas.h; y++) {
        checksum = hash_bytes(checksum, image_row(&canvas, y), (size_t)canvas.w * sizeof(Pixel));
    }
    renderer->close(state);
    qsort(times + WARM_UP_FRAMES, (size_t)frames, sizeof *times, compare_times);
    bool bare = renderer == &bare_renderer;
    printf("{\"workload\":\"%s\",\"engine\":\"%s%s\",\"ns\":%" PRId64 ",\"checksum\":\"%016" PRIx64
           "\"}\n",
           workload->name,
           bare                        ? "rasteriser_"
           : renderer == &sdl_renderer ? "sdl_software"
                                       : "corbel",
           bare ? SIMD_NAMES[simd] : "", times[WARM_UP_FRAMES + frames / 2], checksum);
    return checksum;
}

// SDL rounds tint, alpha and rotation in its own way, so there only our own paths must agree.
static bool run_workload(const Stage *stage, const Workload *workload, int frames) {
    uint64_t peer = measure(stage, workload, &sdl_renderer, SIMD_NONE, frames);
    uint64_t plain = measure(stage, workload, &bare_renderer, SIMD_NONE, frames);
    bool agreed =
        peer == plain || (workload->effect != EFFECT_NONE && workload->effect != EFFECT_SCALED);
    for (Simd simd = SIMD_AVX2; simd <= simd_best(); simd++) {
        agreed &= measure(stage, workload, &bare_renderer, simd, frames) == plain;
    }
    agreed &= measure(stage, workload, &game_renderer, simd_best(), frames) == plain;
    if (!agreed) {
        (void)fprintf(stderr, "bench_frame: %s: the pixels differ\n", workload->name);
    }
    return agreed;
}

int main(int argc, char **argv) {
    long frames = argc == 1                                       ? 101
                  : argc == 3 && strcmp(argv[1], "--frames") == 0 ? strtol(argv[2], NULL, 10)
                                                                  : 0;
    if (frames < 1 || frames > FRAME_LIMIT) {
        (void)fprintf(stderr, "usage: bench_frame [--frames 1..%d]\n", FRAME_LIMIT);
        return 2;
    }
    Stage *stage = stage_create();
    if (!stage) {
        return 1;
    }
    bool agreed = true;
    for (int i = 0; i < COUNT_OF(workloads); i++) {
        agreed &= run_workload(stage, &workloads[i], (int)frames);
    }
    stage_destroy(stage);
    return !agreed;
}
