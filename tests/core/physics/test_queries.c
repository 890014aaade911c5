#include "base/rng.h"
#include "physics/scene.h"

static RayHit cast(Scene *scene, Vec2 from, Vec2 to, unsigned kinds, uint32_t mask) {
    RayHit hit;
    bool found = physics_raycast(scene->world, (Ray){from, to, kinds, mask, NULL}, &hit);
    return found ? hit : (RayHit){.distance = -1};
}

static void assert_hit(RayHit hit, Vec2 point, Vec2 normal) {
    assert_true(hit.distance >= 0);
    assert_near(hit.point.x, point.x, 1e-9);
    assert_near(hit.point.y, point.y, 1e-9);
    assert_near(hit.normal.x, normal.x, 1e-9);
    assert_near(hit.normal.y, normal.y, 1e-9);
}

static void a_ray_gives_the_point_and_the_normal(void **state) {
    (void)state;
    Scene scene = scene_from_text("\n.#...=\n\n.../\n../#");
    assert_hit(cast(&scene, (Vec2){-500, 20}, (Vec2){90, 20}, 1, 0), (Vec2){16, 20}, (Vec2){-1, 0});
    assert_hit(cast(&scene, (Vec2){70, 20}, (Vec2){0, 20}, 1, 0), (Vec2){32, 20}, (Vec2){1, 0});
    assert_hit(cast(&scene, (Vec2){14, 6}, (Vec2){34, 26}, 1, 0), (Vec2){24, 16}, (Vec2){0, -1});
    assert_hit(cast(&scene, (Vec2){20, 16}, (Vec2){20, 17}, 1, 0), (Vec2){20, 16}, (Vec2){0, -1});
    assert_hit(cast(&scene, (Vec2){20, 20}, (Vec2){99, 20}, 1, 0), (Vec2){20, 20}, (Vec2){0, 0});
    assert_hit(cast(&scene, (Vec2){48.5, 0}, (Vec2){48.5, 99}, 1, 0), (Vec2){48.5, 63},
               (Vec2){-sqrt(0.5), -sqrt(0.5)});
    assert_true(cast(&scene, (Vec2){20, 16}, (Vec2){20, 0}, 1, 0).distance < 0);
    assert_true(cast(&scene, (Vec2){0, 20}, (Vec2){15.9, 20}, 1, 0).distance < 0);
    scene_free(&scene);
}

static void a_one_way_stops_only_rays_from_above(void **state) {
    (void)state;
    Scene scene = scene_from_text("\n=");
    add_solid(&scene, BODY_PLATFORM, (Box){100, 16, 16, 16});
    for (int x = 8; x <= 108; x += 100) {
        Vec2 above = {x, 0}, below = {x, 50};
        assert_hit(cast(&scene, above, below, TERRAIN_ONE_WAY, 0), (Vec2){x, 16}, (Vec2){0, -1});
        assert_true(cast(&scene, below, above, TERRAIN_ONE_WAY, 0).distance < 0);
        assert_true(cast(&scene, above, below, TERRAIN_SOLID, 0).distance < 0);
    }
    scene_free(&scene);
}

static void a_wall_hides_a_body_from_a_ray(void **state) {
    (void)state;
    Scene scene = scene_from_text("...#");
    Body *near = add_body(&scene, 20, 16, 10, 16);
    physics_set_layer(scene.world, add_body(&scene, 90, 16, 10, 16), 1);
    Vec2 from = {0, 8}, to = {200, 8};
    assert_ptr_equal(cast(&scene, from, to, TERRAIN_SOLID, 3).body, near);
    assert_hit(cast(&scene, from, to, TERRAIN_SOLID, 2), (Vec2){48, 8}, (Vec2){-1, 0});
    assert_hit(cast(&scene, from, to, 0, 2), (Vec2){85, 8}, (Vec2){-1, 0});
    scene_free(&scene);
}

static void rays_agree_with_sampling_along_them(void **state) {
    (void)state;
    Scene scene = scene_from_text("..#...ab\n\n/..#..\\\n\n.#...cd#");
    Rng rng = {5};
    for (int i = 0; i < 500; i++) {
        Vec2 from = {rng_between(&rng, -200, 300), rng_between(&rng, -100, 200)};
        Vec2 to = {rng_between(&rng, 0, 128), rng_between(&rng, 0, 80)};
        RayHit hit = cast(&scene, from, to, TERRAIN_SOLID, 0);
        double length = hypot(to.x - from.x, to.y - from.y);
        for (int step = 0; step < (hit.distance < 0 ? length : hit.distance) - 0.01; step++) {
            Box pixel = {(int)floor(maths_lerp(from.x, to.x, step / length)),
                         (int)floor(maths_lerp(from.y, to.y, step / length)), 1, 1};
            assert_false(terrain_overlap(scene.terrain, pixel, TERRAIN_SOLID));
        }
        Region spot = {.centre = hit.point, .radius = 0.01};
        assert_true(hit.distance < 0 || physics_overlap_terrain(scene.world, spot, TERRAIN_SOLID));
    }
    scene_free(&scene);
}

static void a_circle_misses_the_corners_of_its_bounds(void **state) {
    (void)state;
    Scene scene = scene_from_text("\n.#");
    add_body(&scene, 24, 32, 16, 16);
    for (int radius = 4; radius <= 6; radius++) {
        Region circle = {.centre = {13, 12}, .radius = radius};
        assert_int_equal(physics_overlap_terrain(scene.world, circle, TERRAIN_ANY), radius > 5);
        assert_int_equal(physics_overlap_bodies(scene.world, circle, 1), radius > 5);
    }
    scene_free(&scene);
}

static Box random_box(Rng *rng) {
    int largest = rng_int(rng, 0, 9) == 0 ? 3000 : 70;
    return (Box){(int)rng_int(rng, -900, 900), (int)rng_int(rng, -900, 900),
                 (int)rng_int(rng, 1, largest), (int)rng_int(rng, 1, largest)};
}

static void the_broadphase_agrees_with_testing_every_body(void **state) {
    (void)state;
    Scene scene = scene_from_text("");
    PhysicsWorld *world = scene.world;
    Rng rng = {9};
    Handle handles[300] = {0};
    for (int round = 0; round < 1500; round++) {
        Handle *handle = &handles[rng_int(&rng, 0, COUNT_OF(handles) - 1)];
        Box box = random_box(&rng);
        physics_remove_body(world, *handle);
        *handle = physics_add_body(world, round, box.x, box.y, box.w, box.h);
        Body *body = physics_body(world, *handle);
        physics_set_type(world, body, round % 3 ? BODY_GHOST : BODY_PLATFORM);
        body->gravity = 0;
        body->vx = rng_between(&rng, -300, 300);
        run(&scene, round % 10 == 0);
        Region region = {.box = random_box(&rng)};
        int expected = 0;
        for (int i = 0; i < COUNT_OF(handles); i++) {
            expected +=
                handles[i] && box_overlaps(body_box(physics_body(world, handles[i])), region.box);
        }
        assert_int_equal(physics_overlap_bodies(world, region, 1), expected);
        for (int i = 1; i < expected; i++) {
            assert_true(physics_found(world, i - 1) < physics_found(world, i));
        }
    }
    scene_free(&scene);
}

static void a_search_finds_just_the_bodies_of_its_layers(void **state) {
    (void)state;
    enum { COUNT = 60 };
    Rng rng = {21};
    Scene scene = scene_from_text("");
    Body *bodies[COUNT];
    for (int i = 0; i < COUNT; i++) {
        int side = (int)rng_int(&rng, 1, 80);
        bodies[i] = add_body(&scene, (int)rng_int(&rng, 0, 400), i * 5, side, side);
        physics_set_type(scene.world, bodies[i], i % 7 ? BODY_GHOST : BODY_SOLID);
    }
    for (int round = 0; round < 2000; round++) {
        physics_set_layer(scene.world, bodies[round % COUNT],
                          (int)rng_int(&rng, 0, PHYSICS_LAYERS - 1));
        uint32_t mask = (uint32_t)rng_int(&rng, 0, UINT32_MAX);
        int side = (int)rng_int(&rng, 1, 600);
        Box box = {(int)rng_int(&rng, -50, 400), round % 300 - 50, side, side};
        int wanted = 0;
        for (int i = 0; i < COUNT; i++) {
            wanted += mask >> bodies[i]->layer & 1 && box_overlaps(body_box(bodies[i]), box);
        }
        assert_int_equal(physics_overlap_bodies(scene.world, (Region){.box = box}, mask), wanted);
    }
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_gives_the_point_and_the_normal),
        cmocka_unit_test(a_one_way_stops_only_rays_from_above),
        cmocka_unit_test(a_wall_hides_a_body_from_a_ray),
        cmocka_unit_test(rays_agree_with_sampling_along_them),
        cmocka_unit_test(a_circle_misses_the_corners_of_its_bounds),
        cmocka_unit_test(the_broadphase_agrees_with_testing_every_body),
        cmocka_unit_test(a_search_finds_just_the_bodies_of_its_layers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
