// Takes over standard input and output for a protocol, such as a debugger's. From then on, what the
// program prints cannot corrupt the messages: it is kept until channel_read_printed asks for it.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Channel Channel;

typedef enum PrintedStream { PRINTED_OUTPUT, PRINTED_ERRORS, PRINTED_STREAM_COUNT } PrintedStream;

// Returns NULL and sets errno on failure. It lasts until channel_close.
Channel *channel_open(void);
// Gives the standard streams back.
void channel_close(Channel *channel);

// Waits up to `seconds` for input. Returns the count of bytes, which may be 0, or -1 at its end.
long channel_read(Channel *channel, char *bytes, size_t capacity, double seconds);
// Returns false if the other side has gone.
bool channel_write(Channel *channel, const char *bytes, size_t size);
// Returns the count of bytes, which is 0 once all that was printed has been read.
size_t channel_read_printed(Channel *channel, PrintedStream stream, char *bytes, size_t capacity);
