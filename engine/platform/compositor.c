#include "platform/compositor.h"

// Textures grow by this many pixels a side, so that a zoom does not make a new one on each frame.
enum { TEXTURE_GRAIN = 256 };

static SDL_BlendMode premultiplied(void) {
    const SDL_BlendFactor rest = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, rest, SDL_BLENDOPERATION_ADD,
                                      SDL_BLENDFACTOR_ONE, rest, SDL_BLENDOPERATION_ADD);
}

Compositor compositor_make(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    bool able = SDL_GetRendererInfo(renderer, &info) == 0 &&
                info.flags & SDL_RENDERER_ACCELERATED && SDL_RenderTargetSupported(renderer) &&
                SDL_SetRenderDrawBlendMode(renderer, premultiplied()) == 0;
    int limit = able ? min_int(info.max_texture_width, info.max_texture_height) : 0;
    return (Compositor){.renderer = renderer, .texture_limit = min_int(limit, IMAGE_SIDE_LIMIT)};
}

static SDL_Rect to_sdl(Box box) {
    return (SDL_Rect){box.x, box.y, box.w, box.h};
}

static Box size_of(SDL_Texture *texture) {
    Box size = {0};
    if (texture) {
        SDL_QueryTexture(texture, NULL, NULL, &size.w, &size.h);
    }
    return size;
}

static bool replace(const Compositor *compositor, SDL_Texture **texture, int access, int w, int h) {
    if (*texture) {
        SDL_DestroyTexture(*texture);
    }
    *texture = SDL_CreateTexture(compositor->renderer, SDL_PIXELFORMAT_ARGB8888, access, w, h);
    return *texture != NULL;
}

static int roomy(const Compositor *compositor, int side) {
    return min_int((side / TEXTURE_GRAIN + 1) * TEXTURE_GRAIN, compositor->texture_limit);
}

static bool reserve(const Compositor *compositor, SDL_Texture **texture, int access, int w, int h) {
    Box size = size_of(*texture);
    if (w <= size.w && h <= size.h) {
        return true;
    }
    return replace(compositor, texture, access, max_int(size.w, roomy(compositor, w)),
                   max_int(size.h, roomy(compositor, h)));
}

static bool upload(SDL_Texture *texture, const Image *image, Box part) {
    SDL_Rect rect = to_sdl(part);
    return SDL_UpdateTexture(texture, &rect, image_row(image, part.y) + part.x,
                             image->stride * (int)sizeof(Pixel)) == 0;
}

// `box` of the world's list, at `scale` pixels to one, with the list's (0, 0) at `origin`.
static Box enlarge(Box box, Vec2 shift, int scale, Vec2 origin) {
    return (Box){draw_round(origin.x + (box.x + shift.x) * scale),
                 draw_round(origin.y + (box.y + shift.y) * scale), box.w * scale, box.h * scale};
}

static bool draw_planes(const Compositor *compositor, const Planes *planes, int scale, Vec2 origin,
                        Box within) {
    bool ok = true;
    for (int i = 0; ok && i < planes->count; i++) {
        const Plane *plane = &planes->items[i];
        Box limit = enlarge(plane->shift.clip, (Vec2){0, 0}, scale, origin);
        SDL_Rect clip = to_sdl(box_intersection(limit, within));
        SDL_Rect from = to_sdl(plane->source);
        SDL_Rect to = to_sdl(enlarge(plane->area, plane->shift.by, scale, origin));
        SDL_SetTextureBlendMode(compositor->atlas, i == 0 ? SDL_BLENDMODE_NONE : premultiplied());
        if (!SDL_RectEmpty(&clip)) {
            SDL_RenderSetClipRect(compositor->renderer, &clip);
            ok = SDL_RenderCopy(compositor->renderer, compositor->atlas, &from, &to) == 0;
        }
    }
    SDL_RenderSetClipRect(compositor->renderer, NULL);
    return ok;
}

// The planes are first enlarged by the next whole factor, with hard edges. Filtering that down to
// the exact size then blends only the window's pixels that straddle the edge of an art pixel.
static bool draw_zoomed(Compositor *compositor, const Frame *layers, Box place) {
    SDL_Renderer *renderer = compositor->renderer;
    Box all = layers->world.bounds;
    Rect shown = layers->shown;
    Vec2 factor = {place.w / shown.w, place.h / shown.h};
    int largest = compositor->texture_limit / max_int(all.w, all.h);
    int scale = (int)maths_clamp(ceil(factor.x - 1e-6), 1, largest);
    Box enlarged = {0, 0, all.w * scale, all.h * scale};
    if (!reserve(compositor, &compositor->enlarged, SDL_TEXTUREACCESS_TARGET, enlarged.w,
                 enlarged.h)) {
        return false;
    }
    SDL_SetTextureScaleMode(compositor->enlarged, SDL_ScaleModeLinear);
    bool ok = SDL_SetRenderTarget(renderer, compositor->enlarged) == 0 &&
              draw_planes(compositor, &layers->planes, scale, (Vec2){0, 0}, enlarged);
    if (SDL_SetRenderTarget(renderer, NULL) != 0 || !ok) {
        return false;
    }
    SDL_Rect from = to_sdl(enlarged), clip = to_sdl(place);
    SDL_FRect to = {(float)(place.x - shown.x * factor.x), (float)(place.y - shown.y * factor.y),
                    (float)(all.w * factor.x), (float)(all.h * factor.y)};
    SDL_FPoint centre = {(float)((shown.x + shown.w / 2) * factor.x),
                         (float)((shown.y + shown.h / 2) * factor.y)};
    SDL_RenderSetClipRect(renderer, &clip);
    ok = SDL_RenderCopyExF(renderer, compositor->enlarged, &from, &to,
                           -layers->roll * 180 / MATHS_PI, &centre, SDL_FLIP_NONE) == 0;
    SDL_RenderSetClipRect(renderer, NULL);
    return ok;
}

bool compositor_draw_world(Compositor *compositor, const Frame *layers, Box place) {
    const Image *atlas = layers->planes.atlas;
    if (!reserve(compositor, &compositor->atlas, SDL_TEXTUREACCESS_STREAMING, atlas->w, atlas->h) ||
        !upload(compositor->atlas, atlas, (Box){0, 0, atlas->w, atlas->h})) {
        return false;
    }
    SDL_SetTextureScaleMode(compositor->atlas, SDL_ScaleModeNearest);
    // The window may have shrunk since the frame was begun.
    if (layers->zoomed || place.w < layers->output->w) {
        return draw_zoomed(compositor, layers, place);
    }
    int scale = place.w / layers->output->w;
    Vec2 origin = {place.x - maths_round(layers->shown.x * scale),
                   place.y - maths_round(layers->shown.y * scale)};
    return draw_planes(compositor, &layers->planes, scale, origin, place);
}

bool compositor_draw_canvas(Compositor *compositor, const Image *canvas, const Frame *layers,
                            Box place) {
    Box size = size_of(compositor->canvas), part = {0, 0, canvas->w, canvas->h};
    if ((!compositor->canvas || size.w != canvas->w || size.h != canvas->h) &&
        !replace(compositor, &compositor->canvas, SDL_TEXTUREACCESS_STREAMING, canvas->w,
                 canvas->h)) {
        return false;
    }
    bool shrunk = place.w < canvas->w;
    if (layers && canvas == layers->output && !shrunk) {
        part = layers->hud_area;
        place = enlarge(part, (Vec2){0, 0}, place.w / canvas->w, (Vec2){place.x, place.y});
    }
    SDL_SetTextureScaleMode(compositor->canvas,
                            shrunk ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_SetTextureBlendMode(compositor->canvas, layers ? premultiplied() : SDL_BLENDMODE_NONE);
    SDL_Rect from = to_sdl(part), to = to_sdl(place);
    return part.w == 0 ||
           (upload(compositor->canvas, canvas, part) &&
            SDL_RenderCopy(compositor->renderer, compositor->canvas, &from, &to) == 0);
}
