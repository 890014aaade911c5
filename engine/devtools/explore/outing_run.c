#include "devtools/explore/outing_run.h"

enum {
    LONGEST_WAIT = 3600, // for a cutscene to end, in ticks
    LONGEST_PAUSE = 120,
};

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

// Passing through known air in another way is not worth playing on for.
static bool is_somewhere_new(const Outing *outing, const Observation *seen) {
    bool rests = seen->footing == FOOTING_RESTING;
    if (rests ? int_map_get(outing->known_situations, seen->situation)
              : int_map_get(outing->known_scenes, seen->scene)) {
        return false;
    }
    for (int i = 0; i < outing->sample_count; i++) {
        const Observation *earlier = &outing->samples[i].seen;
        if (rests ? earlier->situation == seen->situation : earlier->scene == seen->scene) {
            return false;
        }
    }
    return true;
}

void outing_run_step(OutingRun *run, ActionSet actions, int ticks) {
    if (run->over) {
        return;
    }
    Outing *outing = run->outing;
    const Observation *seen = &run->worker->seen;
    if (run->idle_ticks == 0) {
        ticks = clamp_int(outing->limit - outing->ticks, 1, ticks);
    }
    Vec2 before = seen->at;
    Sample sample = {.begins_run = run->ticks + run->idle_ticks == 0};
    sample.step = worker_play(run->worker, actions, ticks);
    sample.seen = *seen;
    sample.sighting_count = run->worker->sightings.count;
    run->dull_ticks = is_somewhere_new(outing, seen) ? 0 : run->dull_ticks + ticks;
    run->out_of_memory = !keep_sample(outing, run->worker, sample);
    run->stride = (Vec2){seen->at.x - before.x, seen->at.y - before.y};
    run->held = actions;
    outing->ticks += ticks;

    if (seen->footing == FOOTING_WAITING || seen->footing == FOOTING_PAUSED) {
        run->idle_ticks += ticks;
        run->over =
            run->idle_ticks > (seen->footing == FOOTING_WAITING ? LONGEST_WAIT : LONGEST_PAUSE);
    } else {
        run->idle_ticks = 0;
        run->ticks += ticks;
        run->over = seen->footing == FOOTING_GONE || outing->ticks >= outing->limit;
    }
    run->over = run->over || run->out_of_memory;
}

void outing_run_hold(OutingRun *run, ActionSet actions, int ticks) {
    for (; ticks > 0 && run_is_in_control(run); ticks -= STEP_TICKS) {
        outing_run_step(run, actions, min_int(ticks, STEP_TICKS));
    }
}
