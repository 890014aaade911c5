#include "base/string.h"

#include <stdlib.h>
#include <string.h>

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

// How many bytes at the start of the two texts match.
static size_t common_length(const char *first, const char *second) {
    size_t length = 0;
    while (first[length] && lower(first[length]) == lower(second[length])) {
        length++;
    }
    return length;
}

char *string_copy(const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

size_t string_length_up_to(const char *text, size_t limit) {
    const char *end = memchr(text, '\0', limit);
    return end ? (size_t)(end - text) : limit;
}

bool string_equal_any_case(const char *first, const char *second) {
    size_t length = common_length(first, second);
    return !first[length] && !second[length];
}

const char *string_find_any_case(const char *text, const char *word) {
    for (; word[common_length(text, word)]; text++) {
        if (!*text) {
            return NULL;
        }
    }
    return text;
}
