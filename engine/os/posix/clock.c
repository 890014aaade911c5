#include "os/clock.h"

#include <time.h>

double clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void clock_sleep_until(double moment) {
    double seconds = moment - clock_now();
    if (seconds > 0) {
        struct timespec span = {.tv_sec = (time_t)seconds};
        span.tv_nsec = (long)((seconds - (double)span.tv_sec) * 1e9);
        nanosleep(&span, NULL);
    }
}
