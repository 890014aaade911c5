#include "sheets.h"

#include "gfx/particles.h"

static const ParticleWorld empty_world = {0};

static Particles particles_make(void) {
    return (Particles){.arena = arena_create(64 << 20), .rng = {7}};
}

static Burst spray(int count) {
    Burst burst = burst_defaults();
    burst.count = count;
    burst.speed = (Range){40, 200};
    burst.life = (Range){0.2, 0.4};
    return burst;
}

static void they_die_in_time_and_their_memory_is_used_again(void **state) {
    (void)state;
    Particles particles = particles_make();
    Burst burst = spray(2 * PARTICLE_LIMIT);
    size_t bytes = 0;
    for (int round = 0; round < 2; round++) {
        particles_emit(&particles, &burst);
        particles_step(&particles, 0.19, &empty_world);
        assert_int_equal(particles.count, PARTICLE_LIMIT);
        particles_step(&particles, 0.21, &empty_world);
        assert_int_equal(particles.count, 0);
        assert_true(round == 0 || bytes == arena_bytes_in_use(particles.arena));
        bytes = arena_bytes_in_use(particles.arena);
    }
    arena_destroy(particles.arena);
}

static void the_seed_decides_the_burst(void **state) {
    (void)state;
    uint64_t hashes[3];
    for (int i = 0; i < 3; i++) {
        Particles particles = particles_make();
        Burst burst = spray(20);
        particles.rng.state = (uint64_t)(i / 2);
        particles_emit(&particles, &burst);
        particles_step(&particles, 0.1, &empty_world);
        hashes[i] = particles_hash(&particles, 0);
        arena_destroy(particles.arena);
    }
    assert_true(hashes[0] == hashes[1] && hashes[1] != hashes[2]);
}

static bool outside_the_pit(void *user, Vec2 point) {
    (void)user;
    return point.y >= 20 || fabs(point.x) >= 30;
}

static void chunks_bounce_and_come_to_rest_on_the_floor(void **state) {
    (void)state;
    Particles particles = particles_make();
    Burst burst = spray(50);
    burst.life = (Range){9, 9};
    burst.style.gravity = 600;
    burst.style.bounce = 0.4;
    particles_emit(&particles, &burst);
    for (int tick = 0; tick < 240; tick++) {
        particles_step(&particles, 1 / 60.0, &(ParticleWorld){.is_solid = outside_the_pit});
    }
    for (int i = 0; i < 50; i++) {
        assert_false(outside_the_pit(NULL, particles.items[i].at));
        assert_near(particles.items[i].at.y, 20, 1);
        assert_near(particles.items[i].velocity.x, 0, 1);
    }
    arena_destroy(particles.arena);
}

static const Sheet *the_sheet(void *sheet, int number) {
    return number == 1 ? sheet : NULL;
}

static void they_are_drawn_between_steps_and_fade_by_age(void **state) {
    (void)state;
    Particles particles = particles_make();
    LoadedSheet loaded = sheet_from_text("r.#.", NULL, "{'grid':{'w':2}}");
    ParticleWorld world = {.sheet = the_sheet, .user = loaded.sheet};
    Burst square = burst_defaults(), image = burst_defaults();
    square.speed = (Range){16, 16};
    square.direction = (Range){0, 0};
    image.area = (Rect){1, 2, 0, 0};
    image.style.sheet = image.style.frame = 1;
    image.style.scale.x = -1;
    particles_emit(&particles, &square);
    particles_emit(&particles, &image);
    particles_step(&particles, 0.25, &world);
    particles_shift(&particles, (Vec2){1, 0});
    DrawList list = {0};
    draw_list_begin(&list, 6, 2);
    particles_draw(&particles, &list, 0.5, &world);
    assert_drawn(&list, "...+.. ..+...");
    draw_list_free(&list);
    loaded_sheet_free(&loaded);
    arena_destroy(particles.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_die_in_time_and_their_memory_is_used_again),
        cmocka_unit_test(the_seed_decides_the_burst),
        cmocka_unit_test(chunks_bounce_and_come_to_rest_on_the_floor),
        cmocka_unit_test(they_are_drawn_between_steps_and_fade_by_age),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
