#include "devtools/explore/moves.h"

// The built-in actions' bits, in the order of action_map_defaults.
enum { LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8, JUMP = 16, DASH = 32, GRAB = 64 };

enum {
    DULL_TICKS = 32,      // with nothing new for this long, a run ends on the ground
    LONGEST_DULL = 160,   // and after this long, wherever the player is
    STILL_NEW_TICKS = 20, // a move is kept up if it led somewhere new as lately as this
    LONGEST_RISE = 120,   // ticks
    MOST_JUMPS = 6,       // in one leap
    STRIKING_RANGE = 40,  // pixels
    NEAR_THE_AIM = 8,     // pixels
};

// What a run tends to do, so that some runs are all walking and others all climbing.
typedef struct Habit {
    double leap; // the chance that a move is a leap, and not a wander
    double turn, walk, dash, jump, up, down, grab, other; // the chance of each in a move
} Habit;

typedef struct Mover {
    OutingRun *run;
    Rng *rng;
    ActionSet allowed, heading;
    Habit habit;
    bool homing; // on the outing's aim
} Mover;

static bool chance(Mover *mover, double probability) {
    return rng_unit(mover->rng) < probability;
}

static int between(Mover *mover, int low, int high) {
    return (int)rng_int(mover->rng, low, high);
}

static Habit choose_habit(Mover *mover) {
    Habit habit = {.walk = 0.85, .dash = 0.3};
    habit.leap = chance(mover, 0.55) ? 0.9 : 0.1;
    habit.turn = chance(mover, 0.7) ? 0.03 : 0.4;
    habit.jump = chance(mover, 0.6) ? 0.75 : 0.15;
    habit.up = chance(mover, 0.3) ? 0.85 : 0.1;
    habit.down = chance(mover, 0.25) ? 0.8 : 0.03;
    habit.grab = chance(mover, 0.35) ? 0.9 : 0.05;
    habit.other = chance(mover, 0.3) ? 0.35 : 0.03;
    if (mover->run->outing->aim.fights) {
        habit.other = 0.5;
        habit.leap = 0.1;
    } else if (chance(mover, 0.1)) {
        // Jumping and walking both take the player off a ladder.
        habit = (Habit){.turn = habit.turn, .walk = 0.45, .up = 0.95, .grab = habit.grab};
    }
    return habit;
}

static Vec2 way_to_aim(const Mover *mover) {
    const Observation *seen = &mover->run->worker->seen;
    const Aim *aim = &mover->run->outing->aim;
    Vec2 to = aim->fights && seen->foe_health > 0 ? seen->foe : aim->at;
    return (Vec2){to.x - seen->at.x, to.y - seen->at.y};
}

static void steer(Mover *mover) {
    Vec2 way = way_to_aim(mover);
    if (mover->homing && fabs(way.x) > NEAR_THE_AIM) {
        mover->heading = way.x < 0 ? LEFT : RIGHT;
    } else if (fabs(way.y) <= 2 * NEAR_THE_AIM && !mover->run->outing->aim.fights) {
        mover->homing = false;
    }
}

static void turn_by_chance(Mover *mover) {
    steer(mover);
    if (chance(mover, mover->habit.turn)) {
        mover->heading ^= LEFT | RIGHT;
    }
}

static void hold(Mover *mover, ActionSet actions, int ticks) {
    outing_run_hold(mover->run, actions & mover->allowed, ticks);
}

// The game's own actions, and the kit's attacks.
static ActionSet choose_others(Mover *mover, double probability) {
    ActionSet actions = 0;
    for (ActionSet other = (ActionSet)GRAB << 1; other; other <<= 1) {
        actions |= (mover->allowed & other) && chance(mover, probability) ? other : 0;
    }
    return actions;
}

static ActionSet choose_posture(Mover *mover) {
    ActionSet actions = chance(mover, mover->habit.grab) ? GRAB : 0;
    if (chance(mover, mover->habit.down)) {
        return actions | DOWN;
    }
    return chance(mover, mover->habit.up) ? actions | UP : actions;
}

// Repeats a blow for as long as it changes something.
static void strike(Mover *mover, ActionSet blow) {
    do {
        hold(mover, blow, STEP_TICKS);
        hold(mover, mover->heading, 4 * STEP_TICKS);
    } while (run_is_in_control(mover->run) && mover->run->dull_ticks < 3 * STILL_NEW_TICKS &&
             fabs(mover->run->stride.x) < 1);
}

// Holds anything at all, and keeps it up for as long as it leads somewhere new.
static void wander(Mover *mover) {
    OutingRun *run = mover->run;
    const Habit *habit = &mover->habit;
    ActionSet others = choose_others(mover, habit->other);
    ActionSet actions = others | choose_posture(mover);
    actions |= chance(mover, habit->walk) ? mover->heading : 0;
    actions |= chance(mover, habit->jump) ? JUMP : 0;
    actions |= chance(mover, habit->dash) ? DASH : 0;
    if (actions & run->held & JUMP && chance(mover, 0.6)) {
        hold(mover, actions & ~(ActionSet)(JUMP | DASH), 1);
    }
    hold(mover, actions, between(mover, 3, chance(mover, 0.5) ? 14 : 32));
    if (others && run->dull_ticks < STILL_NEW_TICKS && fabs(run->stride.x) < 1 &&
        run_is_resting(run)) {
        strike(mover, others);
        return;
    }
    // Ladders, walls and crawlways are slow going.
    while (actions & (UP | DOWN) && run_is_in_control(run) && run->dull_ticks < STILL_NEW_TICKS &&
           run->ticks > run->dull_ticks && run->stride.y <= STEP_TICKS * 2) {
        hold(mover, actions, STEP_TICKS);
    }
}

// Runs for `ticks`, or until the ground ends. Returns false if something is in the way.
static bool run_up(Mover *mover, int ticks) {
    OutingRun *run = mover->run;
    for (int done = 0; done < ticks && run_is_in_control(run) && run_is_resting(run);
         done += STEP_TICKS) {
        hold(mover, mover->heading, STEP_TICKS);
        if (run->stride.x == 0) {
            return false;
        }
    }
    return true;
}

// What is in the way may be crawled under, or may give way to a blow.
static void tackle(Mover *mover) {
    if (chance(mover, 0.5)) {
        do {
            hold(mover, mover->heading | DOWN, 4 * STEP_TICKS);
        } while (run_is_in_control(mover->run) && mover->run->dull_ticks < STILL_NEW_TICKS);
        return;
    }
    strike(mover, choose_others(mover, 0.5));
}

// Holds the actions to the top of the jump, and then for up to `ticks` more until the landing.
static void fly(Mover *mover, ActionSet actions, int ticks) {
    OutingRun *run = mover->run;
    for (int done = 0; done < LONGEST_RISE && ticks >= 0 && run_is_in_control(run);
         done += STEP_TICKS) {
        hold(mover, mover->heading | actions, STEP_TICKS);
        if (run_is_resting(run)) {
            return;
        }
        ticks -= run->stride.y >= 0 ? STEP_TICKS : 0;
    }
}

// A run-up and a chain of whole jumps and dashes, which is how gaps and heights are crossed.
static void leap(Mover *mover) {
    OutingRun *run = mover->run;
    bool goes_high = mover->homing ? way_to_aim(mover).y < -16 : chance(mover, 0.5);
    bool takes_long_run = chance(mover, goes_high ? 0.25 : 0.6);
    if (!run_up(mover, takes_long_run ? 48 : between(mover, 0, 2) * STEP_TICKS) &&
        chance(mover, 0.4)) {
        tackle(mover);
        return;
    }
    ActionSet posture = chance(mover, mover->habit.grab) ? GRAB | UP : 0;
    posture |= chance(mover, mover->habit.up) ? UP : 0;
    int dash_after = between(mover, 0, 2);
    for (int jumps = 0; jumps < MOST_JUMPS && run_is_in_control(run); jumps++) {
        if (run->held & JUMP) {
            hold(mover, mover->heading | posture, 1);
        }
        fly(mover, JUMP | posture, between(mover, 0, goes_high ? 2 : 20));
        if (jumps == dash_after && !run_is_resting(run)) {
            ActionSet tilt = chance(mover, goes_high ? 0.7 : 0.3) ? UP : 0;
            hold(mover, mover->heading | JUMP | DASH | tilt, 3 * STEP_TICKS);
        }
        if (run_is_resting(run)) {
            return;
        }
        turn_by_chance(mover);
    }
}

static void close_in_and_strike(Mover *mover) {
    ActionSet blow = choose_others(mover, 0.5);
    for (int blows = between(mover, 2, 6); blows > 0; blows--) {
        steer(mover);
        hold(mover, mover->heading | blow, STEP_TICKS);
        bool is_close = fabs(way_to_aim(mover).x) < STRIKING_RANGE;
        hold(mover, is_close ? 0 : mover->heading, 2 * STEP_TICKS);
    }
}

static bool has_gone_dull(const OutingRun *run) {
    return run->dull_ticks >= (run_is_resting(run) ? DULL_TICKS : LONGEST_DULL);
}

void moves_play(OutingRun *run, ActionSet allowed) {
    Mover mover = {run, &run->outing->rng, allowed, .homing = run->outing->aim.is_set};
    mover.habit = choose_habit(&mover);
    mover.heading = chance(&mover, 0.5) ? LEFT : RIGHT;
    // A lift or a patrol may need waiting for.
    if (chance(&mover, 0.06)) {
        hold(&mover, 0, between(&mover, 10, 120));
        while (run_is_in_control(run) && run->dull_ticks < 2 * STILL_NEW_TICKS) {
            hold(&mover, 0, STEP_TICKS);
        }
        run->dull_ticks = 0;
    }
    while (!run->over) {
        if (run->idle_ticks > 0) {
            // Tapping gets through dialogue, choices and menus.
            outing_run_step(run, run->held ? 0 : rng_next(mover.rng) & allowed, STEP_TICKS);
            run->dull_ticks = 0;
        } else if (has_gone_dull(run)) {
            return;
        } else if (run->outing->aim.fights && chance(&mover, 0.6)) {
            close_in_and_strike(&mover);
        } else {
            turn_by_chance(&mover);
            (chance(&mover, mover.habit.leap) ? leap : wander)(&mover);
        }
    }
}
