#include "devtools/explore/team.h"

#include "os/thread.h"

#include <limits.h>
#include <stdlib.h>

bool team_open(Team *team, Script *const *scripts, int count, Error *error) {
    team->workers = calloc((size_t)count, sizeof(Worker));
    if (!team->workers || !steps_append(&team->routes, (Step){0})) {
        return error_out_of_memory(error);
    }
    while (team->count < count) {
        Worker *worker = &team->workers[team->count];
        worker->script = scripts[team->count++];
        worker->memory = TEAM_MEMORY / (size_t)max_int(count, 2);
        if (!worker_open(worker, &team->actions, error)) {
            return false;
        }
        team->routes.items[0].at = worker->seen.at;
        if (worker != team->workers) {
            script_release_thread(worker->script);
        }
    }
    return true;
}

void team_close(Team *team) {
    for (int i = 0; i < team->count; i++) {
        worker_close(&team->workers[i]);
    }
    free(team->workers);
    steps_free(&team->routes);
    *team = (Team){0};
}

// One worker's part in a batch.
typedef struct Shift {
    const Batch *batch;
    const Steps *routes;
    Lock *lock;
    bool *taken; // by job; under the lock
    Worker *worker;
    Thread *thread;
    bool ok;
    Error error;
} Shift;

// Takes the job that needs the shortest replay. Returns -1 if none is left.
static int take_job(Shift *shift) {
    int best = -1, shortest = INT_MAX;
    lock_acquire(shift->lock);
    for (int job = 0; job < shift->batch->count; job++) {
        if (shift->taken[job]) {
            continue;
        }
        int distance = worker_distance(shift->worker, shift->routes, shift->batch->starts[job]);
        if (distance < shortest) {
            best = job;
            shortest = distance;
        }
    }
    if (best >= 0) {
        shift->taken[best] = true;
    }
    lock_release(shift->lock);
    return best;
}

static void do_jobs(Shift *shift) {
    for (int job = take_job(shift); job >= 0 && shift->ok; job = take_job(shift)) {
        shift->ok = shift->batch->work(shift->batch->user, job, shift->worker, &shift->error);
    }
}

static void do_jobs_on_thread(void *user) {
    Shift *shift = user;
    // Without a watchdog this worker sits the batch out, and the others do its share.
    if (script_claim_thread(shift->worker->script)) {
        do_jobs(shift);
        script_release_thread(shift->worker->script);
    }
}

bool team_run(Team *team, const Batch *batch, Error *error) {
    int count = min_int(team->count, batch->count);
    Shift *shifts = calloc((size_t)count + 1, sizeof *shifts);
    bool *taken = calloc((size_t)batch->count + 1, sizeof *taken);
    Lock *lock = lock_create();
    bool ok = shifts && taken && lock;
    if (!ok) {
        error_out_of_memory(error);
        count = 0;
    }
    for (int i = count - 1; i >= 0; i--) {
        shifts[i] = (Shift){batch, &team->routes, lock, taken, &team->workers[i], .ok = true};
        if (i > 0) {
            shifts[i].thread = thread_start(do_jobs_on_thread, &shifts[i]);
        } else {
            do_jobs(&shifts[i]);
        }
    }
    for (int i = 0; i < count; i++) {
        thread_join(shifts[i].thread);
        if (ok && !shifts[i].ok) {
            *error = shifts[i].error;
            ok = false;
        }
    }
    lock_destroy(lock);
    free(taken);
    free(shifts);
    return ok;
}
