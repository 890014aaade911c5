// A page has no standard input, so no channel opens.
#include "os/channel.h"

#include <errno.h>

Channel *channel_open(void) {
    errno = ENOSYS;
    return NULL;
}
