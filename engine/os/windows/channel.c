#include "os/channel.h"

#include "os/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

// Printed text goes to a file, since a full pipe would block the thread that has to empty it.
typedef struct Printed {
    int original; // the descriptor that the file replaced; 0 if none has been
    long long read;
} Printed;

struct Channel {
    Printed printed[PRINTED_STREAM_COUNT];
};

static const int DESCRIPTORS[PRINTED_STREAM_COUNT] = {1, 2};

static int open_temporary_file(void) {
    wchar_t folder[MAX_PATH + 1], path[MAX_PATH + 1];
    if (!win32_check(GetTempPathW(MAX_PATH, folder) && GetTempFileNameW(folder, L"crb", 0, path))) {
        return -1;
    }
    return _wopen(path, _O_RDWR | _O_APPEND | _O_BINARY | _O_TEMPORARY);
}

Channel *channel_open(void) {
    Channel *channel = calloc(1, sizeof *channel);
    for (int i = 0; channel && i < PRINTED_STREAM_COUNT; i++) {
        int file = open_temporary_file();
        if (file < 0) {
            channel_close(channel);
            return NULL;
        }
        channel->printed[i].original = _dup(DESCRIPTORS[i]);
        _setmode(channel->printed[i].original, _O_BINARY);
        _dup2(file, DESCRIPTORS[i]);
        _close(file);
    }
    return channel;
}

void channel_close(Channel *channel) {
    fflush(stdout);
    for (int i = 0; i < PRINTED_STREAM_COUNT; i++) {
        if (channel->printed[i].original > 0) {
            _dup2(channel->printed[i].original, DESCRIPTORS[i]);
            _close(channel->printed[i].original);
        }
    }
    free(channel);
}

// A pipe cannot be waited on, so it is asked once a millisecond.
long channel_read(Channel *channel, char *bytes, size_t capacity, double seconds) {
    (void)channel;
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    ULONGLONG deadline = GetTickCount64() + (ULONGLONG)(seconds * 1000);
    DWORD count = 0;
    while (PeekNamedPipe(input, NULL, 0, NULL, &count, NULL) && count == 0) {
        if (GetTickCount64() >= deadline) {
            return 0;
        }
        Sleep(1);
    }
    return ReadFile(input, bytes, (DWORD)capacity, &count, NULL) && count > 0 ? (long)count : -1;
}

bool channel_write(Channel *channel, const char *bytes, size_t size) {
    return _write(channel->printed[PRINTED_OUTPUT].original, bytes, (unsigned)size) == (int)size;
}

size_t channel_read_printed(Channel *channel, PrintedStream stream, char *bytes, size_t capacity) {
    Printed *printed = &channel->printed[stream];
    fflush(stdout);
    fflush(stderr);
    _lseeki64(DESCRIPTORS[stream], printed->read, SEEK_SET);
    int count = _read(DESCRIPTORS[stream], bytes, (unsigned)capacity);
    if (count > 0) {
        printed->read += count;
        return (size_t)count;
    }
    if (printed->read > 0 && _chsize(DESCRIPTORS[stream], 0) == 0) {
        printed->read = 0;
    }
    return 0;
}
