#include "session/pace.h"

#include "base/maths.h"

int pace_take_ticks(Pace *pace, double seconds) {
    double due = fmin(pace->fraction + seconds * TICKS_PER_SECOND, CATCH_UP_LIMIT);
    int ticks = (int)due;
    pace->fraction = due - ticks;
    return ticks;
}
