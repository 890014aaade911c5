#include "os/channel.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// Printed text goes to a file, since a full pipe would block the thread that has to empty it.
typedef struct Printed {
    FILE *file;
    int original; // the descriptor that the file replaced
    off_t read;
} Printed;

struct Channel {
    Printed printed[PRINTED_STREAM_COUNT];
};

static const int DESCRIPTORS[PRINTED_STREAM_COUNT] = {STDOUT_FILENO, STDERR_FILENO};

Channel *channel_open(void) {
    Channel *channel = calloc(1, sizeof *channel);
    for (int i = 0; channel && i < PRINTED_STREAM_COUNT; i++) {
        Printed *printed = &channel->printed[i];
        printed->original = dup(DESCRIPTORS[i]);
        printed->file = printed->original >= 0 ? tmpfile() : NULL;
        if (!printed->file || dup2(fileno(printed->file), DESCRIPTORS[i]) < 0) {
            channel_close(channel);
            return NULL;
        }
    }
    return channel;
}

void channel_close(Channel *channel) {
    fflush(stdout);
    for (int i = 0; i < PRINTED_STREAM_COUNT; i++) {
        if (channel->printed[i].file) {
            dup2(channel->printed[i].original, DESCRIPTORS[i]);
            close(channel->printed[i].original);
            fclose(channel->printed[i].file);
        }
    }
    free(channel);
}

long channel_read(Channel *channel, char *bytes, size_t capacity, double seconds) {
    (void)channel;
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, (int)(seconds * 1000)) <= 0) {
        return 0;
    }
    ssize_t count = read(STDIN_FILENO, bytes, capacity);
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) {
        return 0;
    }
    return count > 0 ? count : -1;
}

bool channel_write(Channel *channel, const char *bytes, size_t size) {
    struct pollfd output = {.fd = channel->printed[PRINTED_OUTPUT].original, .events = POLLOUT};
    while (size > 0) {
        ssize_t count = write(output.fd, bytes, size);
        if (count >= 0) {
            bytes += count;
            size -= (size_t)count;
        } else if (errno == EAGAIN) {
            poll(&output, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

size_t channel_read_printed(Channel *channel, PrintedStream stream, char *bytes, size_t capacity) {
    Printed *printed = &channel->printed[stream];
    fflush(stdout);
    ssize_t count = pread(DESCRIPTORS[stream], bytes, capacity, printed->read);
    if (count > 0) {
        printed->read += count;
        return (size_t)count;
    }
    if (printed->read > 0 && ftruncate(DESCRIPTORS[stream], 0) == 0) {
        printed->read = lseek(DESCRIPTORS[stream], 0, SEEK_SET);
    }
    return 0;
}
