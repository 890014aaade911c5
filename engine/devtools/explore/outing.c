#include "devtools/explore/outing.h"

#include "devtools/explore/moves.h"

#include <stdlib.h>

bool outing_play(Outing *outing, const Team *team, Worker *worker, Error *error) {
    outing->ticks = outing->sample_count = outing->sighting_count = 0;
    while (outing->ticks < outing->budget) {
        if (!worker_go(worker, &team->routes, outing->start, error)) {
            return false;
        }
        OutingRun run = {outing, worker, .held = team->routes.items[outing->start].actions};
        moves_play(&run, team->actions);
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
