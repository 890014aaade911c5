// The camera's tick beside the same maths in Lua: 8 cameras, nested blends, shakes and the snap.
// Usage: bench_camera [TICKS]. Prints one line of JSON.
#include "camera/brain.h"

#include <lauxlib.h>
#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { CAMERAS = 8, SWITCH_EVERY = 25, SHAKE_EVERY = 20, TURN_EVERY = 600, ROUNDS = 7 };

static void add_cameras(CameraBrain *brain, Handle target, Handle *cameras) {
    for (int i = 0; i < CAMERAS; i++) {
        CameraDef def = camera_def_default();
        def.offset = (Vec2){10.3 * i, -32};
        def.damping = (Vec2){0.5, 0.3};
        def.hard_limits = (Vec2){0.8, 0.8};
        def.look_ahead = 80;
        def.members[def.member_count++] = (CameraMember){target, 1, 0};
        cameras[i] = camera_add(brain, &def);
        camera_set_area(brain, cameras[i], &(CameraArea){.bounds = {0, 0, 2000, 1000}});
    }
}

// Returns the sum of the views' corners, or NaN if a tick allocated.
static double run_in_c(int ticks) {
    Arena *arena = arena_create(1 << 20);
    CameraBrain *brain = camera_brain_create(arena, (Vec2){480, 270});
    Handle target = camera_add_target(brain), cameras[CAMERAS];
    add_cameras(brain, target, cameras);
    CameraBlend blend = {.style = CAMERA_STYLE_EASE_IN_OUT, .duration = 1};
    CameraTarget *runner = camera_get_target(brain, target);
    size_t in_use = arena_bytes_in_use(arena);
    double checksum = 0, x = 200;
    for (int tick = 0; tick < ticks; tick++) {
        if (tick % SWITCH_EVERY == 0) {
            camera_set_active(brain, cameras[tick / SWITCH_EVERY % CAMERAS], false);
            camera_set_active(brain, cameras[tick / SWITCH_EVERY % CAMERAS], true);
        }
        if (tick % SHAKE_EVERY == 0) {
            CameraShake shake = {CAMERA_SHAKE_EXPLOSION, .amplitude = 4, .duration = 0.5};
            camera_shakes_add(&brain->shakes, shake);
        }
        x += (tick / TURN_EVERY % 2 ? -160.0 : 160.0) / TICKS_PER_SECOND;
        runner->at = (Vec2){x, 500 + abs(tick % 80 - 40)};
        runner->drawn = (Vec2){maths_round(x), runner->at.y};
        camera_tick(brain, 1.0 / TICKS_PER_SECOND, &blend, (CameraSight){0});
        Rect view = camera_view(brain, 1).rect;
        checksum += view.x + view.y;
    }
    checksum = arena_bytes_in_use(arena) == in_use ? checksum : NAN;
    arena_destroy(arena);
    return checksum;
}

static double run_in_lua(int ticks) {
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
    bool failed = luaL_dofile(L, PEER);
    if (!failed) {
        lua_pushinteger(L, ticks);
        failed = lua_pcall(L, 1, 1, 0);
    }
    if (failed) {
        fprintf(stderr, "%s\n", lua_tostring(L, -1));
    }
    double checksum = failed ? NAN : lua_tonumber(L, -1);
    lua_close(L);
    return checksum;
}

static double nanoseconds_a_tick(double (*run)(int), int ticks, double *checksum) {
    clock_t start = clock();
    *checksum = run(ticks);
    return (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC / ticks;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int count, char **arguments) {
    int ticks = count > 1 ? max_int((int)strtol(arguments[1], NULL, 10), 1) : 50000;
    double in_c[ROUNDS], in_lua[ROUNDS], checksum = 0, peer_checksum = 0;
    for (int round = 0; round < ROUNDS; round++) {
        in_c[round] = nanoseconds_a_tick(run_in_c, ticks, &checksum);
        in_lua[round] = nanoseconds_a_tick(run_in_lua, ticks, &peer_checksum);
    }
    qsort(in_c, ROUNDS, sizeof(double), compare_times);
    qsort(in_lua, ROUNDS, sizeof(double), compare_times);
    double ours = in_c[ROUNDS / 2], peers = in_lua[ROUNDS / 2];
    printf("{\"workload\":\"camera\",\"corbel_ns\":%.0f,\"lua_ns\":%.0f,\"ratio\":%.1f,"
           "\"checksum\":%.0f,\"lua_checksum\":%.0f}\n",
           ours, peers, peers / ours, checksum, peer_checksum);
    return checksum == peer_checksum ? EXIT_SUCCESS : EXIT_FAILURE;
}
