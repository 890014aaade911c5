#include "devtools/explore/outing.h"

#include <stdlib.h>

// The built-in actions' bits, in the order of action_map_defaults.
enum { LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8, JUMP = 16, DASH = 32, GRAB = 64 };

enum {
    RUN_TICKS = 64,      // after this, a run ends when he is on the ground
    LONGEST_WAIT = 3600, // for a cutscene to end, in ticks
    LONGEST_PAUSE = 120,
};

// What a run tends to do, so that some runs are all walking and others all climbing.
typedef struct Habit {
    ActionSet heading;
    double turn, walk, dash, jump, up, down, grab, other; // the chance of each in a move
} Habit;

static bool chance(Rng *rng, double probability) {
    return rng_unit(rng) < probability;
}

static Habit choose_habit(Rng *rng, double pull) {
    double leftward = pull < 0 ? 0.85 : 0.15;
    Habit habit = {.heading = chance(rng, pull == 0 ? 0.5 : leftward) ? LEFT : RIGHT};
    habit.turn = chance(rng, 0.65) ? 0.05 : 0.45;
    habit.jump = chance(rng, 0.7) ? 0.75 : 0.15;
    habit.up = chance(rng, 0.25) ? 0.85 : 0.1;
    habit.down = chance(rng, 0.15) ? 0.8 : 0.03;
    habit.grab = chance(rng, 0.3) ? 0.8 : 0.05;
    habit.other = chance(rng, 0.4) ? 0.35 : 0.05;
    habit.walk = 0.85;
    habit.dash = 0.3;
    // Jumping and walking both take him off a ladder.
    if (chance(rng, 0.15)) {
        habit.up = 0.95;
        habit.walk = 0.45;
        habit.jump = habit.dash = habit.down = habit.other = 0;
    }
    return habit;
}

static ActionSet choose_actions(Rng *rng, Habit *habit) {
    if (chance(rng, habit->turn)) {
        habit->heading ^= LEFT | RIGHT;
    }
    ActionSet actions = chance(rng, habit->walk) ? habit->heading : 0;
    actions |= chance(rng, habit->jump) ? JUMP : 0;
    actions |= chance(rng, habit->grab) ? GRAB : 0;
    actions |= chance(rng, habit->dash) ? DASH : 0;
    if (chance(rng, habit->down)) {
        actions |= DOWN;
    } else if (chance(rng, habit->up)) {
        actions |= UP;
    }
    for (ActionSet other = (ActionSet)GRAB << 1; other; other <<= 1) {
        actions |= chance(rng, habit->other) ? other : 0;
    }
    return actions;
}

typedef struct Run {
    Outing *outing;
    Worker *worker;
    ActionSet held;
    int ticks, idle_ticks; // in control, and since he last was
    bool over, out_of_memory;
} Run;

static bool keep_sample(Outing *outing, const Worker *worker, Sample sample) {
    if (!array_reserve(&outing->samples, &outing->sample_capacity, outing->sample_count + 1,
                       sizeof sample) ||
        !array_reserve(&outing->sightings, &outing->sighting_capacity,
                       outing->sighting_count + sample.sighting_count + 1, sizeof(Sighting))) {
        return false;
    }
    outing->samples[outing->sample_count++] = sample;
    for (int i = 0; i < sample.sighting_count; i++) {
        outing->sightings[outing->sighting_count++] = worker->sightings.items[i];
    }
    return true;
}

static void play_step(Run *run, ActionSet actions, int ticks) {
    Outing *outing = run->outing;
    const Worker *worker = run->worker;
    Sample sample = {.begins_run = run->ticks + run->idle_ticks == 0};
    sample.step = worker_play(run->worker, actions, ticks);
    sample.seen = worker->seen;
    sample.sighting_count = worker->sightings.count;
    run->out_of_memory = !keep_sample(outing, worker, sample);
    run->held = actions;
    outing->ticks += ticks;

    Footing footing = worker->seen.footing;
    if (footing == FOOTING_WAITING || footing == FOOTING_PAUSED) {
        run->idle_ticks += ticks;
        run->over = run->idle_ticks > (footing == FOOTING_WAITING ? LONGEST_WAIT : LONGEST_PAUSE);
    } else {
        run->idle_ticks = 0;
        run->ticks += ticks;
        run->over = footing == FOOTING_GONE || outing->ticks >= outing->budget;
    }
    run->over = run->over || run->out_of_memory;
}

static void hold(Run *run, ActionSet actions, int ticks) {
    while (ticks > 0 && !run->over) {
        int step = clamp_int(run->outing->budget - run->outing->ticks, 1, STEP_TICKS);
        step = min_int(step, ticks);
        play_step(run, actions, step);
        ticks = run->idle_ticks > 0 ? 0 : ticks - step;
    }
}

static void play_run(Run *run, ActionSet allowed) {
    Rng *rng = &run->outing->rng;
    Habit habit = choose_habit(rng, run->outing->pull);
    // A lift or a patrol may need waiting for.
    if (chance(rng, 0.06)) {
        hold(run, 0, (int)rng_int(rng, 10, 120));
        run->ticks = min_int(run->ticks, 1);
    }
    while (!run->over) {
        if (run->idle_ticks > 0) {
            // Tapping gets through dialogue, choices and menus.
            play_step(run, run->held ? 0 : rng_next(rng) & allowed, STEP_TICKS);
            continue;
        }
        ActionSet actions = choose_actions(rng, &habit) & allowed;
        if (actions & run->held & JUMP && chance(rng, 0.6)) {
            hold(run, actions & ~(ActionSet)(JUMP | DASH), 1);
        }
        hold(run, actions, (int)rng_int(rng, 3, chance(rng, 0.5) ? 14 : 32));
        if (run->ticks >= RUN_TICKS && run->worker->seen.footing == FOOTING_RESTING) {
            return;
        }
    }
}

bool outing_play(Outing *outing, const Team *team, Worker *worker, Error *error) {
    outing->ticks = outing->sample_count = outing->sighting_count = 0;
    while (outing->ticks < outing->budget) {
        if (!worker_go(worker, &team->routes, outing->start, error)) {
            return false;
        }
        Run run = {outing, worker, .held = team->routes.items[outing->start].actions};
        play_run(&run, team->actions);
        if (run.out_of_memory) {
            return error_out_of_memory(error);
        }
        if (worker->sightings.count > 0 && sighting_is_hang(&worker->sightings.items[0])) {
            break;
        }
    }
    return true;
}

void outing_free(Outing *outing) {
    free(outing->samples);
    free(outing->sightings);
}
