// The camera's promises, over random rooms, movement, switches, zooms and frame rates.
#include "camera/rig.h"

#include "base/rng.h"

enum { SEEDS = 120, TICKS = 900, COLUMN_LIMIT = 6 };

static const int FRAME_RATES[] = {60, 75, 120, 144};

// Columns side by side, each sharing at least a view's height with the next. That gives
// rectangles, and L, T, U, H and stair shapes.
static CameraArea random_area(Rng *rng) {
    int columns = (int)rng_int(rng, 1, COLUMN_LIMIT);
    Vec2 points[4 * COLUMN_LIMIT];
    double x = (double)rng_int(rng, -2000, 2000), passage = (double)rng_int(rng, -500, 500);
    for (int i = 0; i < columns; i++) {
        double width = rng_int(rng, 0, 2) ? (double)rng_int(rng, 480, 900) : 480;
        double next = passage + (double)(rng_int(rng, -1, 1) * rng_int(rng, 0, 600));
        double top = lesser(passage, next) - (double)(rng_int(rng, 0, 1) * rng_int(rng, 0, 500));
        double bottom = greater(passage, next) + 270 + (double)(rng_int(rng, 0, 1) * 130);
        points[2 * (size_t)i] = (Vec2){x, top};
        points[2 * i + 1] = (Vec2){x + width, top};
        points[4 * columns - 1 - 2 * i] = (Vec2){x, bottom};
        points[4 * columns - 2 - 2 * i] = (Vec2){x + width, bottom};
        x += width;
        passage = next;
    }
    return polygon_of(points, 4 * columns);
}

static CameraDef random_def(const Rig *rig, Rng *rng) {
    CameraDef def = rig_tuned(rig);
    def.damping = vector_scale(def.damping, (double)rng_int(rng, 0, 3));
    def.offset = (Vec2){rng_between(rng, -60, 60), rng_between(rng, -60, 60)};
    def.dead_zone.x = def.dead_zone.y = 0.2 * (double)rng_int(rng, 0, 1);
    def.slowing = 40 * (double)rng_int(rng, 0, 1);
    def.platform_snap = rng_int(rng, 0, 3) == 0;
    def.zoom = rng_int(rng, 0, 1) ? 1 : rng_between(rng, 0.6, 3);
    return def;
}

typedef struct Play {
    Rig rig;
    Rng rng;
    CameraArea area;
    Vec2 velocity;
    double burst_speed;
    Handle cameras[3];
    CameraPresenter presenter;
    int rate, frame;
} Play;

static bool has_room(const CameraArea *area, Vec2 at) {
    return void_shown(area, (Rect){at.x - 5, at.y - 26, 10, 26}) < 0.01;
}

static Play play_start(int seed, double burst_speed) {
    Play play = {.rig = rig_make(), .rng = {(uint64_t)seed}, .burst_speed = burst_speed};
    play.rate = FRAME_RATES[seed % COUNT_OF(FRAME_RATES)];
    play.area = random_area(&play.rng);
    Rect bounds = play.area.bounds;
    do {
        rig_place(&play.rig, bounds.x + rng_unit(&play.rng) * bounds.w,
                  bounds.y + rng_unit(&play.rng) * bounds.h);
    } while (!has_room(&play.area, rig_target(&play.rig)->at));
    for (int i = 0; i < COUNT_OF(play.cameras); i++) {
        play.cameras[i] = rig_add(&play.rig, random_def(&play.rig, &play.rng), &play.area);
    }
    return play;
}

// Runs, jumps, falls, climbs and dashes, and is stopped by the area's sides.
static void play_tick(Play *play) {
    Rng *rng = &play->rng;
    CameraTarget *target = rig_target(&play->rig);
    if (rng_int(rng, 0, 70) == 0) {
        double speed = rng_int(rng, 0, 4) ? 160 : play->burst_speed;
        play->velocity =
            (Vec2){speed * (double)rng_int(rng, -1, 1), speed * (double)rng_int(rng, -1, 1)};
    } else if (target->grounded && rng_int(rng, 0, 30) == 0) {
        play->velocity.y = -240;
    }
    play->velocity.y += play->velocity.y > -241 && play->velocity.y < 400 ? 785 * TICK : 0;
    Vec2 at = target->at, v = play->velocity;
    v.x = has_room(&play->area, (Vec2){at.x + v.x * TICK, at.y}) ? v.x : 0;
    v.y = has_room(&play->area, (Vec2){at.x + v.x * TICK, at.y + v.y * TICK}) ? v.y : 0;
    target->grounded = v.y == 0;
    rig_run(&play->rig, 1, v.x, v.y);
}

static void play_switch(Play *play, int odds) {
    Rng *rng = &play->rng;
    if (rng_int(rng, 0, odds) == 0) {
        play->rig.blend.style =
            (CameraStyle)rng_int(rng, CAMERA_STYLE_LINEAR, CAMERA_STYLE_HARD_OUT);
        play->rig.blend.duration = rng_between(rng, 0.5, 2);
        rig_ask_for(&play->rig, play->cameras[rng_int(rng, 0, COUNT_OF(play->cameras) - 1)]);
    }
}

// Opens a lane of any size round the subject, or gives it up.
static void play_lane(Play *play) {
    Rng *rng = &play->rng;
    if (rng_int(rng, 0, 40) == 0) {
        Vec2 at = rig_target(&play->rig)->at;
        double w = rng_between(rng, 100, 2000), h = rng_between(rng, 100, 600);
        Rect rect = {at.x - rng_unit(rng) * w, at.y - rng_unit(rng) * h, w, h};
        play->rig.brain->passage.asked = (CameraLane){
            rng_int(rng, 0, 2) ? rect : (Rect){0}, rng_between(rng, 0, 0.3), play->rig.target, 26};
    }
}

// Draws the next frame that falls within the last tick, if there is one.
static bool play_frame(Play *play, CameraView *view, double *fraction) {
    *fraction =
        (double)play->frame * TICKS_PER_SECOND / play->rate - (double)(play->rig.brain->ticks - 1);
    if (*fraction >= 1) {
        return false;
    }
    play->frame++;
    *view =
        camera_present(&play->presenter, play->rig.brain, (CameraFrame){*fraction, 1, 1, {0, 0}});
    return true;
}

static void expect_no_void(const Play *play, Rect view, int seed) {
    if (void_shown(&play->area, view) > 0.01) {
        fail_msg("seed %d, tick %d: (%g, %g, %g, %g) shows the void", seed,
                 (int)play->rig.brain->ticks, view.x, view.y, view.w, view.h);
    }
}

static void a_view_that_fits_never_shows_the_void(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        Play play = play_start(seed, 3000);
        CameraBrain *brain = play.rig.brain;
        for (int tick = 0; tick < TICKS; tick++) {
            play_switch(&play, 60);
            if (rng_int(&play.rng, 0, 100) == 0) {
                camera_get(brain, camera_winner(brain))->def.zoom = rng_between(&play.rng, 0.3, 4);
                camera_shakes_add(&brain->shakes,
                                  (CameraShake){CAMERA_SHAKE_NOISE, 12, 0.5, .confined = true});
            }
            play_tick(&play);
            expect_no_void(&play, rect_of_shot(brain->current.shot), seed);
            expect_no_void(&play, camera_view(brain, 1).rect, seed);
            CameraView view;
            for (double fraction; play_frame(&play, &view, &fraction);) {
                expect_no_void(&play, view.rect, seed);
            }
        }
        arena_destroy(play.rig.arena);
    }
}

// How far apart the cameras in the mix are.
static double spread_of(const CameraStack *stack) {
    double spread = 0;
    for (int i = 0; i < stack->count; i++) {
        for (int j = 0; j < i; j++) {
            CameraShot a = stack->layers[i].shot, b = stack->layers[j].shot;
            spread = greater(spread,
                             vector_distance(a.centre, b.centre) + vector_distance(a.size, b.size));
        }
    }
    return spread;
}

static void the_view_never_jumps(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        Play play = play_start(seed, 400);
        CameraBrain *brain = play.rig.brain;
        if (seed % 2) {
            CameraArea other = random_area(&play.rng);
            other.point_count = 0;
            camera_set_area(brain, play.cameras[0], &other);
        }
        play_tick(&play);
        for (int tick = 0; tick < TICKS; tick++) {
            Rect before = camera_view(brain, 1).rect;
            double spread = spread_of(&brain->stack);
            play_switch(&play, seed % 3 ? 40 : 2);
            play_tick(&play);
            Rect after = camera_view(brain, 1).rect;
            // The steepest curve, over the shortest blend, covers a tenth of the way in a tick.
            double allowed = 28 + 0.2 * greater(spread, spread_of(&brain->stack));
            double moved = vector_distance((Vec2){before.x, before.y}, (Vec2){after.x, after.y});
            if (moved > allowed || fabs(after.w - before.w) > allowed) {
                fail_msg("seed %d, tick %d: moved %g of %g", seed, tick, moved, allowed);
            }
        }
        arena_destroy(play.rig.arena);
    }
}

static void lanes_never_make_the_view_jump_or_leave_its_area(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        Play play = play_start(seed, 400);
        CameraBrain *brain = play.rig.brain;
        play_tick(&play);
        for (int tick = 0; tick < TICKS; tick++) {
            CameraShot before = brain->current.shot;
            double spread = spread_of(&brain->stack);
            play_switch(&play, 120);
            play_lane(&play);
            play_tick(&play);
            expect_no_void(&play, rect_of_shot(brain->current.shot), seed);
            expect_no_void(&play, camera_view(brain, 1).rect, seed);
            double allowed =
                before.size.x / 10 + 20 + 0.2 * greater(spread, spread_of(&brain->stack));
            double moved = vector_distance(before.centre, brain->current.shot.centre);
            if (moved > allowed) {
                fail_msg("seed %d, tick %d: moved %g of %g", seed, tick, moved, allowed);
            }
        }
        arena_destroy(play.rig.arena);
    }
}

// Going round an inner corner takes time, but the view must never be stuck behind one.
static void the_subject_is_never_lost_in_any_polygon(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        Play play = play_start(seed, 400);
        for (int tick = 0, hidden = 0; tick < TICKS; tick++) {
            play_tick(&play);
            CameraShot shot = play.rig.brain->current.shot;
            Vec2 away = vector_sub(rig_target(&play.rig)->at, shot.centre);
            bool shown = fabs(away.x) <= shot.size.x / 2 + 2 && fabs(away.y) <= shot.size.y / 2 + 2;
            hidden = shown ? 0 : hidden + 1;
            if (hidden > TICKS_PER_SECOND) {
                fail_msg("seed %d, tick %d: lost for a second", seed, tick);
            }
        }
        arena_destroy(play.rig.arena);
    }
}

static void run_steadily(int seed) {
    Play play = {.rig = rig_make(), .rng = {(uint64_t)seed}, .rate = FRAME_RATES[seed % 4]};
    double speed = rng_between(&play.rng, 10, 400) * (seed % 8 < 4 ? 1 : -1);
    CameraDef def = random_def(&play.rig, &play.rng);
    def.offset.x = 0.5 * (double)rng_int(&play.rng, -9, 9);
    def.dead_zone.x = 0;
    play.cameras[0] = play.cameras[2] = rig_add(&play.rig, def, NULL);
    def.offset.y -= 20;
    play.cameras[1] = rig_add(&play.rig, def, NULL);
    double place = NAN, scenery = NAN, vy = 0;
    for (int tick = 0; tick < 600; tick++) {
        CameraTarget *target = rig_target(&play.rig);
        double drawn_before = target->drawn.x;
        target->grounded = target->at.y >= 0;
        vy = target->grounded ? -240.0 * (tick % 90 == 0) : vy + 785 * TICK;
        play_switch(&play, 100);
        rig_run(&play.rig, 1, speed, vy);
        CameraView view;
        for (double fraction; play_frame(&play, &view, &fraction);) {
            double sprite = maths_round(maths_lerp(drawn_before, target->drawn.x, fraction));
            if (tick > 400 &&
                (sprite - view.rect.x != place || (view.rect.x - scenery) * speed < 0)) {
                fail_msg("seed %d, tick %d: he went from %g to %g, and the view from %g to %g",
                         seed, tick, place, sprite - view.rect.x, scenery, view.rect.x);
            }
            place = sprite - view.rect.x;
            scenery = view.rect.x;
        }
    }
    arena_destroy(play.rig.arena);
}

static void a_steady_run_with_jumps_and_blends_never_wobbles(void **state) {
    (void)state;
    for (int seed = 0; seed < 1200; seed++) {
        run_steadily(seed);
    }
}

static void the_scenery_never_steps_against_the_camera(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        Play play = play_start(seed, 1000);
        CameraBrain *brain = play.rig.brain;
        for (int i = 0; i < COUNT_OF(play.cameras); i++) {
            camera_set_area(brain, play.cameras[i], &(CameraArea){0});
        }
        CameraSnap before = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            play_switch(&play, 60);
            play_tick(&play);
            CameraView view;
            for (double fraction; play_frame(&play, &view, &fraction);) {
                CameraSnap now = play.presenter.snap;
                assert_true(tick == 0 ||
                            (now.held.x - before.held.x) * (now.exact.x - before.exact.x) >= 0);
                assert_true(tick == 0 ||
                            (now.held.y - before.held.y) * (now.exact.y - before.exact.y) >= 0);
                assert_near(now.held.x, now.exact.x, 1.501);
                assert_near(now.held.y, now.exact.y, 1.501);
                before = now;
            }
        }
        arena_destroy(play.rig.arena);
    }
}

// Things are drawn at whole pixels and scaled as one picture, so a corner on the grid is all that
// the camera owes to tiles and props. The drawn pixels are checked end to end.
static void the_corner_is_on_the_grid_at_any_steady_zoom(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        Play play = play_start(seed, 1000);
        Camera *camera = camera_get(play.rig.brain, play.cameras[2]);
        camera->def.zoom = greater(camera->def.zoom, 1);
        for (int tick = 0; tick < TICKS / 3; tick++) {
            play_tick(&play);
            CameraView view;
            for (double fraction; play_frame(&play, &view, &fraction);) {
                assert_true(view.rect.x == floor(view.rect.x) && view.rect.y == floor(view.rect.y));
            }
        }
        arena_destroy(play.rig.arena);
    }
}

static void drawing_changes_nothing_and_ticking_allocates_nothing(void **state) {
    (void)state;
    Play drawn = play_start(3, 400), headless = play_start(3, 400);
    size_t in_use = arena_bytes_in_use(drawn.rig.arena);
    for (int tick = 0; tick < TICKS; tick++) {
        play_switch(&drawn, 10);
        play_switch(&headless, 10);
        play_tick(&drawn);
        play_tick(&headless);
        CameraView view;
        for (double fraction; play_frame(&drawn, &view, &fraction);) {
        }
        assert_int_equal(camera_hash(drawn.rig.brain, 0), camera_hash(headless.rig.brain, 0));
        CameraView traced = camera_view(drawn.rig.brain, 1);
        view = camera_present(&(CameraPresenter){0}, headless.rig.brain,
                              (CameraFrame){1, 1, 1, {0, 0}});
        assert_true(view.rect.x == traced.rect.x && view.rect.y == traced.rect.y);
    }
    assert_int_equal(arena_bytes_in_use(drawn.rig.arena), in_use);
    arena_destroy(drawn.rig.arena);
    arena_destroy(headless.rig.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_that_fits_never_shows_the_void),
        cmocka_unit_test(the_view_never_jumps),
        cmocka_unit_test(lanes_never_make_the_view_jump_or_leave_its_area),
        cmocka_unit_test(the_subject_is_never_lost_in_any_polygon),
        cmocka_unit_test(a_steady_run_with_jumps_and_blends_never_wobbles),
        cmocka_unit_test(the_scenery_never_steps_against_the_camera),
        cmocka_unit_test(the_corner_is_on_the_grid_at_any_steady_zoom),
        cmocka_unit_test(drawing_changes_nothing_and_ticking_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
