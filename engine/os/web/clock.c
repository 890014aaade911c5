#include "os/clock.h"

#include "os/page.h"

double clock_now(void) {
    return page_seconds();
}

// A page cannot sleep. The browser paces the frames instead.
void clock_sleep_until(double moment) {
    (void)moment;
}
