#include "camera/rig.h"

static const Vec2 U_SHAPE[] = {{0, 0},   {600, 0},  {600, 700},   {640, 700},
                               {640, 0}, {1240, 0}, {1240, 1000}, {0, 1000}};

static void start_in(Rig *rig, CameraDef def, CameraArea area, double x, double y) {
    rig_place(rig, x, y);
    rig_add(rig, def, &area);
    rig_wait(rig, 1);
}

static CameraArea rect_area(double w, double h) {
    return (CameraArea){.bounds = {0, 0, w, h}};
}

static void a_start_in_a_corner_is_settled(void **state) {
    Rig *rig = *state;
    start_in(rig, rig_tuned(rig), rect_area(2000, 1000), 8, 984);
    for (int frame = 0; frame <= 60; frame++) {
        Rect view = camera_view(rig->brain, 1).rect;
        assert_true(view.x == 0 && view.y == 730);
        rig_wait(rig, 1);
    }
}

static void a_low_area_scrolls_sideways_only(void **state) {
    Rig *rig = *state;
    start_in(rig, rig_rigid(rig), rect_area(960, 200), 300, 190);
    rig_run(rig, 60, 100, -180);
    assert_near(rig_centre(rig).x, 400, 1e-6);
    assert_near(rig_centre(rig).y, 100, 0);
    assert_near(camera_view(rig->brain, 1).rect.y, -35, 0);
}

static void an_area_within_a_third_of_a_pixel_is_fixed(void **state) {
    Rig *rig = *state;
    start_in(rig, rig_tuned(rig), rect_area(480.3, 270.3), 0, 0);
    Vec2 centre = rig_centre(rig);
    rig_run(rig, 120, 240, 135);
    assert_true(vector_equal(centre, rig_centre(rig)));
}

static void zooming_out_stops_where_the_view_fills_the_area(void **state) {
    Rig *rig = *state;
    CameraDef def = rig_rigid(rig);
    def.zoom = 0.5;
    start_in(rig, def, rect_area(2000, 360), 0, 0);
    assert_near(rig->brain->current.shot.size.y, 360, 1e-9);
    camera_get(rig->brain, camera_live(rig->brain))->def.fit = false;
    rig_wait(rig, 1);
    assert_near(rig->brain->current.shot.size.y, 540, 1e-9);
    CameraArea area = polygon_of(U_SHAPE, COUNT_OF(U_SHAPE));
    assert_near(270 * camera_confine_largest_scale(&area, (Vec2){480, 270}), 300, 0.01);
}

static void the_slowing_distance_eases_into_an_edge(void **state) {
    Rig *rig = *state;
    CameraDef def = rig_rigid(rig);
    def.slowing = 40;
    start_in(rig, def, rect_area(2000, 270), 300, 0);
    for (double step = 1; rig_target(rig)->at.x > 190;) {
        double before = rig_centre(rig).x;
        rig_run(rig, 1, -60, 0);
        assert_near(before - rig_centre(rig).x, step - 0.007, 0.0071);
        step = before - rig_centre(rig).x;
    }
    assert_near(rig_centre(rig).x, 240, 0);
}

static void a_blend_goes_round_an_inner_wall(void **state) {
    Rig *rig = *state;
    CameraArea area = polygon_of(U_SHAPE, COUNT_OF(U_SHAPE));
    CameraDef def = camera_def_default();
    def.position = (Vec2){300, 200};
    start_in(rig, def, area, 0, 0);
    def.position.x = 900;
    rig_add(rig, def, &area);
    for (int tick = 0; tick < 300; tick++) {
        Vec2 before = rig_centre(rig);
        rig_wait(rig, 1);
        assert_near(vector_distance(before, rig_centre(rig)), 0, 21);
        assert_near(void_shown(&area, camera_view(rig->brain, 1).rect), 0, 0.01);
    }
    assert_near(vector_distance(rig_centre(rig), def.position), 0, 0);
}

static void the_view_slides_along_a_slanted_side(void **state) {
    Rig *rig = *state;
    const Vec2 hill[] = {{0, 0}, {0, 400}, {1500, 1100}, {3000, 1100}, {3000, 0}};
    CameraArea area = polygon_of(hill, COUNT_OF(hill));
    start_in(rig, rig_tuned(rig), area, 300, 360);
    for (int tick = 0; tick < 400; tick++) {
        Vec2 before = rig_centre(rig);
        rig_run(rig, 1, 150, 70);
        assert_near(vector_distance(before, rig_centre(rig)), 0, 6);
        assert_near(void_shown(&area, camera_view(rig->brain, 1).rect), 0, 0.01);
    }
    assert_true(rig_centre(rig).x > 1250);
}

static void an_arm_lower_than_the_view_is_still_followed(void **state) {
    Rig *rig = *state;
    const Vec2 points[] = {{0, 0}, {600, 0}, {600, 400}, {2000, 400}, {2000, 600}, {0, 600}};
    CameraArea area = polygon_of(points, COUNT_OF(points));
    start_in(rig, rig_tuned(rig), area, 300, 584);
    for (int tick = 0; tick < 800; tick++) {
        Vec2 before = rig_centre(rig);
        rig_run(rig, 1, tick < 400 ? 160 : -160, 0);
        assert_near(vector_distance(before, rig_centre(rig)), 0, 16);
        assert_near(rig_centre(rig).x, rig_target(rig)->at.x, 241);
        assert_true(tick != 399 || fabs(rig_centre(rig).y - 465) < 0.01);
    }
    assert_near(void_shown(&area, camera_view(rig->brain, 1).rect), 0, 0.01);
}

static void a_free_shake_passes_the_edge_and_a_confined_one_does_not(void **state) {
    Rig *rig = *state;
    start_in(rig, rig_rigid(rig), rect_area(480, 270), 0, 0);
    CameraShake shake = {CAMERA_SHAKE_BUMP, 8, 1, .confined = false};
    camera_shakes_add(&rig->brain->shakes, shake);
    shake.confined = true;
    camera_shakes_add(&rig->brain->shakes, shake);
    rig_wait(rig, 15);
    assert_near(camera_view(rig->brain, 1).rect.y, 8, 0);
    assert_near(camera_view(rig->brain, 0.5).rect.y, 4, 0);
}

static void spare_window_shows_more_of_the_area_only(void **state) {
    Rig *rig = *state;
    start_in(rig, rig_rigid(rig), rect_area(2000, 280), 0, 0);
    CameraFrame frame = {1, 1, 1, {160, 90}};
    Rect view = camera_present(&(CameraPresenter){0}, rig->brain, frame).rect;
    assert_true(view.x == 0 && view.y == 0 && view.w == 640 && view.h == 280);
}

static void the_screen_grid_moves_in_window_pixels(void **state) {
    Rig *rig = *state;
    start_in(rig, rig_rigid(rig), rect_area(2000, 270), 500, 0);
    CameraPresenter presenter = {0};
    for (int tick = 1; tick <= 20; tick++) {
        rig_run(rig, 1, 15, 0);
        CameraView view = camera_present(&presenter, rig->brain, (CameraFrame){1, 1, 4, {0, 0}});
        assert_near(view.rect.x, 260 + tick / 4.0, 0);
    }
}

static void bad_polygons_are_refused_and_rectangles_recognised(void **state) {
    (void)state;
    CameraArea area;
    Error error;
    const Vec2 bow_tie[] = {{0, 0}, {10, 10}, {10, 0}, {0, 10}};
    assert_false(camera_area_polygon(&area, bow_tie, 4, &error));
    assert_contains(error.text, "crosses itself");
    assert_false(camera_area_polygon(&area, (Vec2[]){{0, 0}, {5, 5}, {9, 9}}, 3, &error));
    assert_contains(error.text, "three corners");
    const Vec2 closed[] = {{0, 0}, {0, 9}, {4, 9}, {8, 9}, {8, 0}, {0, 0}};
    assert_true(camera_area_polygon(&area, closed, 6, &error));
    assert_true(camera_area_equal(&area, &(CameraArea){.bounds = {0, 0, 8, 9}}));
    area = polygon_of(U_SHAPE, COUNT_OF(U_SHAPE));
    assert_near(camera_area_distance(&area, (Vec2){610, 100}), 10, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_start_in_a_corner_is_settled),
        rig_test(a_low_area_scrolls_sideways_only),
        rig_test(an_area_within_a_third_of_a_pixel_is_fixed),
        rig_test(zooming_out_stops_where_the_view_fills_the_area),
        rig_test(the_slowing_distance_eases_into_an_edge),
        rig_test(a_blend_goes_round_an_inner_wall),
        rig_test(the_view_slides_along_a_slanted_side),
        rig_test(an_arm_lower_than_the_view_is_still_followed),
        rig_test(a_free_shake_passes_the_edge_and_a_confined_one_does_not),
        rig_test(spare_window_shows_more_of_the_area_only),
        rig_test(the_screen_grid_moves_in_window_pixels),
        cmocka_unit_test(bad_polygons_are_refused_and_rectangles_recognised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
