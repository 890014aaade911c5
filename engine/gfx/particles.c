#include "gfx/particles.h"

Burst burst_defaults(void) {
    return (Burst){
        .style = {.bounce = -1,
                  .growth = 1,
                  .color = COLOR_WHITE,
                  .end_color = 0xFFFFFF,
                  .frame = -1,
                  .scale = {1, 1}},
        .count = 1,
        .direction = {0, 2 * MATHS_PI},
        .life = {0.5, 0.5},
        .size = {1, 1},
    };
}

static double pick(Rng *rng, Range range) {
    return rng_between(rng, range.low, range.high);
}

// One draw to a statement: C leaves the order within an initialiser open.
static Particle particle_from(const Burst *burst, Rng *rng) {
    Particle particle = {.style = burst->style};
    particle.at.x = burst->area.x + burst->area.w * rng_unit(rng);
    particle.at.y = burst->area.y + burst->area.h * rng_unit(rng);
    particle.previous = particle.at;
    double speed = pick(rng, burst->speed);
    double direction = pick(rng, burst->direction);
    particle.velocity = (Vec2){speed * maths_cos(direction), speed * maths_sin(direction)};
    particle.life = pick(rng, burst->life);
    particle.size = pick(rng, burst->size);
    particle.angle = pick(rng, burst->angle);
    particle.spin = pick(rng, burst->spin);
    const Clip *clip = burst->pick_from;
    if (clip) {
        particle.style.frame = clip->steps[rng_int(rng, 0, clip->step_count - 1)].frame;
    }
    return particle;
}

void burst_mirror(Burst *burst) {
    burst->style.scale.x = -1;
    burst->direction = (Range){MATHS_PI - burst->direction.low, MATHS_PI - burst->direction.high};
    // Subtracting from 0, unlike negating, never gives -0, which would change the state's hash.
    burst->angle = (Range){0 - burst->angle.low, 0 - burst->angle.high};
    burst->spin = (Range){0 - burst->spin.low, 0 - burst->spin.high};
}

void particles_emit(Particles *particles, const Burst *burst) {
    int wanted = particles->count + clamp_int(burst->count, 0, PARTICLE_LIMIT - particles->count);
    if (arena_reserve(particles->arena, &particles->items, &particles->capacity, wanted,
                      sizeof(Particle))) {
        while (particles->count < wanted) {
            particles->items[particles->count++] = particle_from(burst, &particles->rng);
        }
    }
}

// Each axis is tried by itself, so that a chunk slides along a floor and comes to rest.
static void rebound(Particle *particle, const ParticleWorld *world) {
    const double grip = 0.7;
    if (!world->is_solid(world->user, particle->at) ||
        world->is_solid(world->user, particle->previous)) {
        return;
    }
    if (world->is_solid(world->user, (Vec2){particle->at.x, particle->previous.y})) {
        particle->at.x = particle->previous.x;
        particle->velocity.x *= -particle->style.bounce;
    }
    if (world->is_solid(world->user, particle->at)) {
        particle->at.y = particle->previous.y;
        particle->velocity.y *= -particle->style.bounce;
        particle->velocity.x *= grip;
        particle->spin *= grip;
    }
}

static void move(Particle *particle, double seconds, const ParticleWorld *world) {
    double kept = 1 / (1 + particle->style.drag * seconds);
    Vec2 velocity = particle->velocity;
    velocity = (Vec2){velocity.x * kept, (velocity.y + particle->style.gravity * seconds) * kept};
    particle->velocity = velocity;
    particle->previous = particle->at;
    particle->at.x += velocity.x * seconds;
    particle->at.y += velocity.y * seconds;
    particle->angle += particle->spin * seconds;
    if (particle->style.bounce >= 0 && world->is_solid) {
        rebound(particle, world);
    }
}

void particles_step(Particles *particles, double seconds, const ParticleWorld *world) {
    int living = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle *particle = &particles->items[i];
        particle->age += seconds;
        if (particle->age < particle->life) {
            move(particle, seconds, world);
            particles->items[living++] = *particle;
        }
    }
    particles->count = living;
}

void particles_shift(Particles *particles, Vec2 by) {
    for (int i = 0; i < particles->count; i++) {
        Particle *particle = &particles->items[i];
        particle->at = (Vec2){particle->at.x + by.x, particle->at.y + by.y};
        particle->previous = (Vec2){particle->previous.x + by.x, particle->previous.y + by.y};
    }
}

uint64_t particles_hash(const Particles *particles, uint64_t hash) {
    hash = hash_int(hash_int(hash, particles->count), (int64_t)particles->rng.state);
    for (int i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->items[i];
        hash = hash_double(hash_double(hash, particle->at.x), particle->at.y);
        hash = hash_double(hash, particle->life - particle->age);
    }
    return hash;
}

static Color color_between(Color from, Color to, double weight) {
    Color color = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        color |= (Color)(maths_lerp(from >> shift & 255, to >> shift & 255, weight) + 0.5) << shift;
    }
    return color;
}

static int frame_of(const Particle *particle, const Sheet *sheet) {
    if (particle->style.frame >= 0) {
        return min_int(particle->style.frame, sheet->frame_count - 1);
    }
    const Clip *clip = sheet_clip(sheet, particle->style.clip);
    return clip_frame_at(clip ? clip : sheet->clips, particle->age);
}

static void draw_particle(const Particle *particle, DrawList *list, const ParticleWorld *world) {
    const ParticleStyle *style = &particle->style;
    double spent = particle->life > particle->age ? particle->age / particle->life : 1;
    double size = particle->size * maths_lerp(1, style->growth, spent);
    Color color = color_between(style->color, style->end_color, spent);
    const Sheet *sheet =
        style->sheet && world->sheet ? world->sheet(world->user, style->sheet) : NULL;
    if (sheet) {
        Sprite sprite = sheet_sprite(sheet, frame_of(particle, sheet), (Vec2){0, 0});
        sprite.scale = (Vec2){size * style->scale.x, size * style->scale.y};
        sprite.angle = particle->angle;
        sprite.paint = (Paint){color, style->flash};
        if (style->palette && world->palette) {
            sprite.palette = world->palette(world->user, style->palette);
        }
        draw_sprite(list, &sprite);
    } else {
        double side = maths_round(size);
        draw_rect(list, (Rect){-side / 2, -side / 2, side, side}, color, SHAPE_FILLED);
    }
}

void particles_draw(const Particles *particles, DrawList *list, double fraction,
                    const ParticleWorld *world) {
    DrawState before = list->state;
    for (int i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->items[i];
        list->state.depth = particle->style.depth;
        list->state.blend = particle->style.blend;
        list->state.emission = particle->style.emission;
        draw_list_move(list, (Vec2){maths_lerp(particle->previous.x, particle->at.x, fraction),
                                    maths_lerp(particle->previous.y, particle->at.y, fraction)});
        draw_particle(particle, list, world);
        list->state = before;
    }
}
