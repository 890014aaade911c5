#include "scene/lights.h"

#include "base/hash.h"
#include "physics/solid_boxes.h"
#include "scene/passes.h"

// A flame wavers slowly and trembles quickly. These are changes each second.
#define WAVER_RATE 5.0
#define TREMBLE_RATE 17.0
// What a flicker of 1 can take away.
#define FLICKER_OF_RADIUS 0.2
#define FLICKER_OF_INTENSITY 0.6

static Lamp *lamp_of(const Lights *lights, Handle look) {
    for (int i = 0; look && i < lights->carried.count; i++) {
        if (lights->carried.items[i].look == look) {
            return &lights->carried.items[i];
        }
    }
    return NULL;
}

static bool append(Scene *scene, LampList *list, Lamp lamp) {
    if (!arena_reserve(scene->links.arena, &list->items, &list->capacity, list->count + 1,
                       sizeof(Lamp))) {
        return false;
    }
    list->items[list->count++] = lamp;
    return true;
}

LampResult lights_set(Scene *scene, Lamp lamp) {
    Lights *lights = &scene->lights;
    Lamp *old = lamp_of(lights, lamp.look);
    if (old) {
        lamp.stays = old->stays;
        *old = lamp;
        return LAMP_SET;
    }
    if (lights->carried.count + lights->fixed.count >= LAMP_LIMIT) {
        return LAMP_TOO_MANY;
    }
    bool added = append(scene, lamp.look ? &lights->carried : &lights->fixed, lamp);
    return added ? LAMP_SET : LAMP_OUT_OF_MEMORY;
}

void lights_remove(Scene *scene, Handle look) {
    LampList *carried = &scene->lights.carried;
    Lamp *lamp = lamp_of(&scene->lights, look);
    if (lamp) {
        // Lights add up to the same in any order.
        *lamp = carried->items[--carried->count];
    }
}

void lights_keep(Scene *scene, Handle look) {
    Lamp *lamp = lamp_of(&scene->lights, look);
    if (lamp) {
        lamp->will_stay = true;
    }
}

// Turns a look's lamp into one that stands in the room. Returns false if the look is hidden.
static bool put_down(const Scene *scene, Lamp *lamp, Interpolation between) {
    const Look *look = looks_get(scene, lamp->look);
    if (!look || !look->style.visible) {
        return false;
    }
    Placement place = look_placement(scene, look);
    Vec2 feet = look_drawn_feet(scene, look, between);
    if (place.facing < 0 && look->style.mirror) {
        lamp->at.x = -lamp->at.x;
        lamp->light.angle = MATHS_PI - lamp->light.angle;
    }
    lamp->at = (Vec2){feet.x + lamp->at.x, feet.y - ceil(place.h / 2.0) + lamp->at.y};
    lamp->look = 0;
    return true;
}

void lights_cross(Scene *scene, Vec2 offset) {
    Lights *lights = &scene->lights;
    lights->left.count = 0;
    for (int i = 0; i < lights->carried.count; i++) {
        Lamp *carried = &lights->carried.items[i];
        carried->stays = carried->will_stay;
        carried->will_stay = false;
        Lamp lamp = *carried;
        if (!lamp.stays && put_down(scene, &lamp, (Interpolation){.fraction = 1})) {
            lamp.at = (Vec2){lamp.at.x + offset.x, lamp.at.y + offset.y};
            lamp.light.intensity *= 1 - lights->crossing;
            // With a full arena, the lamp goes out at once.
            (void)append(scene, &lights->left, lamp);
        }
    }
    lights->crossing = 1;
}

// From 0 to 1, with a new random value at each whole `time`.
static double noise(uint32_t seed, double time) {
    double step = floor(time), part = time - step;
    uint64_t stream = hash_int(0, seed);
    double from = (double)(hash_int(stream, (int64_t)step) >> 48);
    double to = (double)(hash_int(stream, (int64_t)step + 1) >> 48);
    return maths_lerp(from, to, part * part * (3 - 2 * part)) / 65536;
}

void lamp_draw(const Lamp *lamp, DrawList *list, double time) {
    Light light = lamp->light;
    if (lamp->flicker > 0) {
        double dip = lamp->flicker * maths_lerp(noise(lamp->seed, time * WAVER_RATE),
                                                noise(~lamp->seed, time * TREMBLE_RATE), 0.35);
        light.radius *= 1 - dip * FLICKER_OF_RADIUS;
        light.intensity *= 1 - dip * FLICKER_OF_INTENSITY;
    }
    draw_light(list, lamp->at, &light);
}

static void draw_lamps(View *view, const Scene *scene, const LampList *lamps, double strength) {
    for (int i = 0; i < lamps->count; i++) {
        Lamp lamp = lamps->items[i];
        lamp.light.intensity *= lamp.stays ? 1 : strength;
        if (lamp.light.intensity > 0 && (!lamp.look || put_down(scene, &lamp, view->between))) {
            lamp_draw(&lamp, &view->frame.world, scene->time);
        }
    }
}

static void add_wall(void *list, Box box) {
    draw_wall(list, box);
}

// A solid casts its shadow from where it is drawn, and a hidden one casts none.
static void add_solids(View *view, const Scene *scene) {
    const Looks *looks = &scene->looks;
    for (int i = 0; i < looks->count; i++) {
        const Look *look = pool_get(&looks->pool, looks->in_order[i]);
        int facing;
        const Body *body = look && look->style.visible
                               ? scene->links.find_body(scene->links.user, look->entity, &facing)
                               : NULL;
        if (body && body->type == BODY_SOLID) {
            Vec2 feet = look_drawn_feet(scene, look, view->between);
            draw_wall(&view->frame.world,
                      body_box_at(body, draw_round(feet.x), draw_round(feet.y)));
        }
    }
}

bool pass_record_lights(View *view, const Scene *scene, Error *error) {
    (void)error;
    const Lights *lights = &scene->lights;
    DrawList *list = &view->frame.world;
    for (int i = 0; i < scene->layers.count; i++) {
        Emission emission = scene->layers.emissions[i];
        if (emission.unlit || emission.glow) {
            draw_list_emit_layer(list, i, emission);
        }
    }
    // A script's draw function may have chosen this frame's.
    list->ambient = list->ambient ? list->ambient : lights->ambient;
    if (!list->ambient) {
        return true;
    }
    draw_lamps(view, scene, &lights->fixed, 1);
    draw_lamps(view, scene, &lights->carried, 1 - lights->crossing);
    draw_lamps(view, scene, &lights->left, lights->crossing);
    draw_list_align_light(list);
    Box region = draw_list_begin_walls(list);
    if (region.w > 0) {
        physics_visit_solid_terrain(scene->links.physics, region, (BoxVisitor){add_wall, list});
        add_solids(view, scene);
    }
    return true;
}
