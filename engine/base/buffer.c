#include "base/buffer.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(Buffer *buffer, size_t extra) {
    size_t wanted = buffer->size + extra + 1;
    if (!buffer->failed && wanted > buffer->capacity) {
        size_t capacity = wanted > 2 * buffer->capacity ? wanted : 2 * buffer->capacity;
        char *data = realloc(buffer->data, capacity);
        if (data) {
            buffer->data = data;
            buffer->capacity = capacity;
        }
        buffer->failed = !data;
    }
    return !buffer->failed;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    if (!make_room(buffer, size)) {
        return;
    }
    if (size > 0) {
        memcpy(buffer->data + buffer->size, bytes, size);
    }
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0 || !make_room(buffer, (size_t)length)) {
        return;
    }
    va_start(arguments, format);
    vsnprintf(buffer->data + buffer->size, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->size += (size_t)length;
}

void buffer_clear(Buffer *buffer) {
    buffer->size = 0;
    buffer->failed = false;
    buffer_append(buffer, NULL, 0);
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}

bool array_reserve(void *items, int *capacity, int wanted, size_t item_size) {
    if (wanted <= *capacity) {
        return true;
    }
    if (wanted > INT_MAX / 2) {
        return false;
    }
    int grown = wanted > 2 * *capacity ? wanted : 2 * *capacity;
    char *block;
    memcpy(&block, items, sizeof block);
    block = realloc(block, (size_t)grown * item_size);
    if (!block) {
        return false;
    }
    memset(block + (size_t)*capacity * item_size, 0, (size_t)(grown - *capacity) * item_size);
    memcpy(items, &block, sizeof block);
    *capacity = grown;
    return true;
}
