// The stage as a game: a Tiled map with parallax, a camera, and an entity for each sprite. What is
// timed is the call that composes a frame for the window.
#include "stage.h"

#include "base/file.h"
#include "base/path.h"
#include "script/frame.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct State {
    Path folder;
    Script *script;
    Image view, window;
    Error error;
} State;

static void require(const State *state, bool ok) {
    if (!ok) {
        (void)fprintf(stderr, "bench_frame: %s\n", state->error.text);
        exit(1);
    }
}

// Frees the text.
static void write_text(State *state, const char *name, Buffer *text) {
    Path path = path_join(state->folder.text, name);
    require(state, folder_make(path_folder(path.text).text, &state->error) &&
                       file_write_atomic(path.text, text->data, text->size, &state->error));
    buffer_free(text);
}

static void copy_script(State *state, const char *name) {
    Buffer text = {0};
    require(state, file_read(path_join(SOURCE_ROOT "/tests/bench/frame/game", name).text, &text,
                             &state->error));
    write_text(state, name, &text);
}

static void write_picture(State *state, const char *name, const Image *image) {
    require(state, image_write_png(image, path_join(state->folder.text, name).text, &state->error));
}

static void write_map(State *state, const Stage *stage) {
    Buffer map = {0};
    buffer_printf(&map,
                  "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":%d,\"height\":%d,"
                  "\"tilewidth\":%d,\"tileheight\":%d,\"parallaxoriginx\":%d,\"tilesets\":[",
                  MAP_COLUMNS, MAP_ROWS, TILE_SIDE, TILE_SIDE, VIEW_W / 2);
    for (int i = 0; i < 2; i++) {
        buffer_printf(
            &map,
            "%s{\"firstgid\":%d,\"image\":\"tiles%d.png\",\"tilewidth\":%d,\"tileheight\":%d}",
            i ? "," : "", 1 + i * TILE_KINDS, i, TILE_SIDE, TILE_SIDE);
    }
    buffer_printf(&map, "],\"layers\":[");
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        buffer_printf(&map,
                      "%s{\"type\":\"tilelayer\",\"name\":\"layer\",\"width\":%d,\"height\":%d,"
                      "\"parallaxx\":%d,\"data\":[",
                      layer ? "," : "", MAP_COLUMNS, MAP_ROWS, stage_scroll(layer, 1));
        for (int i = 0; i < MAP_ROWS * MAP_COLUMNS; i++) {
            uint32_t cell = stage->cells[layer][i];
            buffer_printf(&map, "%s%u", i ? "," : "", cell && layer > 0 ? cell + TILE_KINDS : cell);
        }
        buffer_printf(&map, "]}");
    }
    buffer_printf(&map, "]}");
    write_text(state, "map.tmj", &map);
}

static void write_game(State *state, const Stage *stage, const Workload *workload) {
    Color tint = stage_place(0, 0, workload->effect).tint;
    Buffer game = {0};
    buffer_printf(&game,
                  "return { start = 'stage', vars = { count = %d, tint = '#%08x', rotated = %s } }",
                  workload->sprite_count, tint << 8 | tint >> 24,
                  workload->effect == EFFECT_ROTATED ? "true" : "false");
    write_text(state, "game.lua", &game);
    copy_script(state, "rooms/stage.lua");
    copy_script(state, "entities/ball.lua");
    write_picture(state, "tiles0.png", stage->solid_tiles);
    write_picture(state, "tiles1.png", stage->holed_tiles);
    write_picture(state, "sprite.png", stage->sprite);
    write_map(state, stage);
}

static void *open_game(const Stage *stage, const Workload *workload, Simd simd) {
    (void)simd;
    State *state = calloc(1, sizeof *state);
    if (!state) {
        return NULL;
    }
    const char *temporary = getenv("TMPDIR");
    state->folder = path_join(temporary ? temporary : "/tmp", "corbel-bench-XXXXXX");
    require(state, mkdtemp(state->folder.text) ||
                       error_set(&state->error, "cannot make %s", state->folder.text));
    write_game(state, stage, workload);
    state->script = script_create(
        &(ScriptOptions){.data_folder = SOURCE_ROOT, .game_folder = state->folder.text},
        &state->error);
    require(state, state->script && script_start(state->script, &state->error));
    require(state, image_resize(&state->window, VIEW_W * WINDOW_SCALE, VIEW_H * WINDOW_SCALE) ||
                       error_out_of_memory(&state->error));
    return state;
}

static void advance_game(void *opened) {
    State *state = opened;
    require(state, script_tick(state->script, (TickInput){0}, &state->error));
}

static Image draw_game(void *opened, const Workload *workload, int frame) {
    State *state = opened;
    if (workload->effect != EFFECT_SCALED || frame == 0) {
        FrameRequest request = {
            .fraction = 1, .screen_w = state->window.w, .screen_h = state->window.h};
        require(state, frame_compose(state->script, request, &state->view, &state->error));
    }
    if (workload->effect != EFFECT_SCALED) {
        return state->view;
    }
    scale_whole(&state->view, &state->window, 0, 0, WINDOW_SCALE, simd_best());
    return state->window;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void close_game(void *opened) {
    State *state = opened;
    script_destroy(state->script);
    nftw(state->folder.text, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    image_free(&state->view);
    image_free(&state->window);
    free(state);
}

const Renderer game_renderer = {open_game, advance_game, draw_game, close_game};
