// SDL's software renderer, with static textures, batching, and no blending where none is needed.
#include "stage.h"

#include <SDL.h>

typedef struct Screen {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
} Screen;

typedef struct State {
    const Stage *stage;
    Screen view, window;
    SDL_Texture *tiles[2], *sprite, *finished;
} State;

static Screen screen_make(int scale) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, VIEW_W * scale, VIEW_H * scale, 32,
                                                          SDL_PIXELFORMAT_ARGB8888);
    return (Screen){surface, surface ? SDL_CreateSoftwareRenderer(surface) : NULL};
}

static void screen_free(Screen screen) {
    SDL_DestroyRenderer(screen.renderer);
    SDL_FreeSurface(screen.surface);
}

static Image screen_finish(Screen screen) {
    SDL_RenderFlush(screen.renderer);
    return (Image){.pixels = screen.surface->pixels,
                   .w = screen.surface->w,
                   .h = screen.surface->h,
                   .stride = screen.surface->pitch / 4};
}

static SDL_Texture *texture_make(Screen screen, const Image *image) {
    SDL_Texture *texture = SDL_CreateTexture(screen.renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, image->w, image->h);
    SDL_UpdateTexture(texture, NULL, image->pixels, image->w * 4);
    SDL_SetTextureBlendMode(texture, image->coverage == COVERAGE_OPAQUE ? SDL_BLENDMODE_NONE
                                                                        : SDL_BLENDMODE_BLEND);
    return texture;
}

static void close_sdl(void *opened) {
    State *state = opened;
    screen_free(state->view);
    screen_free(state->window);
    SDL_free(state);
    SDL_Quit();
}

static void *open_sdl(const Stage *stage, const Workload *workload, Simd simd) {
    (void)workload, (void)simd;
    State *state = SDL_calloc(1, sizeof *state);
    if (!state) {
        return NULL;
    }
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    *state = (State){.stage = stage, .view = screen_make(1), .window = screen_make(WINDOW_SCALE)};
    state->tiles[0] = texture_make(state->view, stage->solid_tiles);
    state->tiles[1] = texture_make(state->view, stage->holed_tiles);
    state->sprite = texture_make(state->view, stage->sprite);
    if (!state->tiles[0] || !state->tiles[1] || !state->sprite || !state->window.renderer) {
        close_sdl(state);
        return NULL;
    }
    return state;
}

static void draw_layer(const State *state, int layer, int scroll) {
    for (int row = 0; row * TILE_SIDE < VIEW_H; row++) {
        for (int column = scroll / TILE_SIDE; column * TILE_SIDE < scroll + VIEW_W; column++) {
            int cell = (int)state->stage->cells[layer][row * MAP_COLUMNS + column];
            SDL_Rect from = {(cell - 1) * TILE_SIDE, 0, TILE_SIDE, TILE_SIDE};
            SDL_Rect to = {column * TILE_SIDE - scroll, row * TILE_SIDE, TILE_SIDE, TILE_SIDE};
            if (cell > 0) {
                SDL_RenderCopy(state->view.renderer, state->tiles[layer > 0], &from, &to);
            }
        }
    }
}

static Image draw_view(const State *state, const Workload *workload, int frame) {
    SDL_Renderer *renderer = state->view.renderer;
    SDL_RenderClear(renderer);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        draw_layer(state, layer, stage_scroll(layer, frame));
    }
    Color tint = stage_place(0, frame, workload->effect).tint;
    SDL_SetTextureColorMod(state->sprite, tint >> 16 & 255, tint >> 8 & 255, tint & 255);
    SDL_SetTextureAlphaMod(state->sprite, tint >> 24);
    for (int i = 0; i < workload->sprite_count; i++) {
        SpritePlace place = stage_place(i, frame, workload->effect);
        SDL_Rect to = {place.x, place.y, SPRITE_SIDE, SPRITE_SIDE};
        if (place.degrees == 0) {
            SDL_RenderCopy(renderer, state->sprite, NULL, &to);
        } else {
            SDL_RenderCopyEx(renderer, state->sprite, NULL, &to, place.degrees, NULL,
                             SDL_FLIP_NONE);
        }
    }
    return screen_finish(state->view);
}

static Image draw_sdl(void *opened, const Workload *workload, int frame) {
    State *state = opened;
    if (workload->effect != EFFECT_SCALED) {
        return draw_view(state, workload, frame);
    }
    if (!state->finished) {
        Image view = draw_view(state, workload, frame);
        state->finished = texture_make(state->window, &(Image){.pixels = view.pixels,
                                                               .w = view.w,
                                                               .h = view.h,
                                                               .stride = view.w,
                                                               .coverage = COVERAGE_OPAQUE});
    }
    SDL_RenderCopy(state->window.renderer, state->finished, NULL, NULL);
    return screen_finish(state->window);
}

const Renderer sdl_renderer = {open_sdl, NULL, draw_sdl, close_sdl};
