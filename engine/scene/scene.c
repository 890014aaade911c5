#include "scene/scene.h"

#include "assets/colors.h"
#include "assets/media.h"
#include "base/hash.h"
#include "physics/query.h"

// Further out than any terrain, and well within an int.
#define PARTICLE_REACH 0x1p24

Scene *scene_create(SceneLinks links, uint64_t seed) {
    Scene *scene = arena_alloc(links.arena, sizeof *scene);
    if (scene) {
        scene->links = links;
        scene->screen.w = scene->screen.h = 1;
        scene->effects.to = effects_none();
        scene->looks.pool = pool_make(links.arena, sizeof(Look));
        scene->particles =
            (Particles){.arena = links.arena, .rng = {hash_bytes(seed, "particles", 9)}};
    }
    return scene;
}

static bool is_solid(void *user, Vec2 point) {
    const SceneLinks *links = user;
    if (!(fabs(point.x) < PARTICLE_REACH && fabs(point.y) < PARTICLE_REACH)) {
        return false;
    }
    Region region = {.box = {(int)floor(point.x), (int)floor(point.y), 1, 1}};
    return physics_overlap_terrain(links->physics, region, TERRAIN_SOLID) != 0;
}

static const Sheet *find_sheet(void *user, int id) {
    const SceneLinks *links = user;
    return assets_sheet(links->assets, id);
}

static const Palette *find_palette(void *user, int id) {
    const SceneLinks *links = user;
    return assets_palette(links->assets, id);
}

void scene_step_particles_and_time(Scene *scene, double dt) {
    particles_step(&scene->particles, dt,
                   &(ParticleWorld){is_solid, find_sheet, &scene->links, find_palette});
    scene->time += dt;
}

void scene_draw_particles(const Scene *scene, DrawList *list, double fraction) {
    SceneLinks links = scene->links;
    particles_draw(&scene->particles, list, fraction,
                   &(ParticleWorld){is_solid, find_sheet, &links, find_palette});
}
