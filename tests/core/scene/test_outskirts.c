#include "testing.h"

#include "base/rng.h"
#include "scene/outskirts.h"

enum { SIDE = 200, ROOM_COUNT = 4 };

typedef struct Survey {
    Box rooms[ROOM_COUNT];
    int visits[SIDE][SIDE], owners[SIDE][SIDE];
    bool carried[SIDE][SIDE];
} Survey;

static Box room_box(void *user, int room) {
    return ((Survey *)user)->rooms[room];
}

static void note(void *user, Box part, int nearest_room, bool carried) {
    Survey *survey = user;
    for (int i = 0; i < part.w * part.h; i++) {
        int x = part.x + i % part.w, y = part.y + i / part.w;
        survey->visits[y][x]++;
        survey->owners[y][x] = nearest_room;
        survey->carried[y][x] = carried;
    }
}

static void visit_all(Survey *survey) {
    outskirts_visit(&(Outskirts){ROOM_COUNT, room_box, note, survey, {40, 30}},
                    (Box){0, 0, SIDE, SIDE});
}

static double distance_to(Box room, int x, int y) {
    return hypot(x - clamp_int(x, room.x, room.x + room.w - 1),
                 y - clamp_int(y, room.y, room.y + room.h - 1));
}

static void each_pixel_outside_the_rooms_goes_once_to_a_near_one(void **state) {
    (void)state;
    static Survey survey;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Rng rng = {seed};
        survey = (Survey){0};
        for (int i = 0; i < ROOM_COUNT; i++) {
            survey.rooms[i] = (Box){(int)rng_int(&rng, -40, SIDE), (int)rng_int(&rng, -40, SIDE),
                                    (int)rng_int(&rng, 40, 90), (int)rng_int(&rng, 30, 90)};
        }
        visit_all(&survey);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE, y = i / SIDE;
            double least = INFINITY;
            for (int room = 0; room < ROOM_COUNT; room++) {
                least = fmin(least, distance_to(survey.rooms[room], x, y));
            }
            assert_int_equal(survey.visits[y][x], least > 0);
            // Borders follow a grid of 16 px, whose diagonal is 23.
            assert_true(least == 0 ||
                        (survey.carried[y][x] &&
                         distance_to(survey.rooms[survey.owners[y][x]], x, y) <= least + 23));
        }
    }
}

static void a_room_lower_than_the_view_is_carried_on_only_sideways(void **state) {
    (void)state;
    static Survey survey = {.rooms = {{50, 50, 60, 20}}};
    visit_all(&survey);
    assert_true(survey.carried[60][49] && survey.carried[60][110]);
    assert_false(survey.carried[49][60] || survey.carried[70][60] || survey.carried[150][60]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pixel_outside_the_rooms_goes_once_to_a_near_one),
        cmocka_unit_test(a_room_lower_than_the_view_is_carried_on_only_sideways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
