// A team is a search's workers and the routes that they share. team_run hands out a batch of jobs,
// and returns when all are done. A job's result depends only on its own data and the route that it
// starts from, never on the worker that took it, so any number of workers gives the same results.
#pragma once

#include "devtools/explore/worker.h"

enum {
    WORKER_LIMIT = 16,
    TEAM_MEMORY = 512 << 20, // bytes of snapshots, over all workers
};

// Starts zeroed.
typedef struct Team {
    Worker *workers; // the first runs on the calling thread
    int count;
    Steps routes;
    ActionSet actions; // those worth pressing
} Team;

// The Scripts must all be in the same state, and outlive the team. Close it even after a failure.
// Only the first Script can be called afterwards.
bool team_open(Team *team, Script *const *scripts, int count, Error *error);
void team_close(Team *team);

typedef struct Batch {
    int count;
    const int *starts; // by job, the route that it begins by going to
    // Runs on any thread. It may read the routes, but not add to them.
    bool (*work)(void *user, int job, Worker *worker, Error *error);
    void *user;
} Batch;

bool team_run(Team *team, const Batch *batch, Error *error);
