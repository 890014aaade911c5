// Most changes of single bytes only break the syntax, which expat or cJSON then refuses. So two
// mutations in three replace a whole number or quoted string, and reach our own code.
#include "support.h"

#include "base/rng.h"

#include <ctype.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t limit);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t limit, unsigned seed);

static const char *const VALUES[] = {
    "0",          "1",          "2",           "3",          "7",
    "-1",         "-9",         "0.5",         "0.001",      "1e-300",
    "64",         "255",        "4096",        "16384",      "65536",
    "8388608",    "-8388608",   "268435455",   "536870913",  "2147483647",
    "2147483648", "4294967295", "-2147483648", "1e300",      "1e999",
    "null",       "true",       "[]",          "{}",         "\"\"",
    "nan",        "45",         "-0",          "3758096385", "9223372036854775808"};

typedef struct Span {
    size_t start, length;
} Span;

static bool is_numeric(uint8_t byte) {
    return isdigit(byte) || byte == '-' || byte == '.';
}

// These give an empty span if there is none from `at` on.
static Span next_number(const uint8_t *data, size_t size, size_t at) {
    while (at < size && !isdigit(data[at])) {
        at++;
    }
    size_t end = at;
    while (end < size && is_numeric(data[end])) {
        end++;
    }
    while (end > at && at > 0 && is_numeric(data[at - 1])) {
        at--;
    }
    return (Span){at, end - at};
}

static Span next_string(const uint8_t *data, size_t size, size_t at) {
    size_t opened = size;
    for (size_t i = 0; i < size; i++) {
        if (data[i] == '"' && opened < size && i >= at) {
            return (Span){opened, i + 1 - opened};
        }
        if (data[i] == '"') {
            opened = opened < size ? size : i;
        }
    }
    return (Span){size, 0};
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t limit, unsigned seed) {
    Rng rng = {seed};
    uint64_t choice = size > 0 ? rng_next(&rng) % 6 : 0;
    if (choice < 2) {
        return LLVMFuzzerMutate(data, size, limit);
    }
    Span old = (choice < 4 ? next_number : next_string)(data, size, rng_next(&rng) % size);
    Span other = next_string(data, size, rng_next(&rng) % size);
    char text[64] = "";
    if (choice == 5 && other.length < sizeof text) {
        memcpy(text, data + other.start, other.length);
    } else {
        const char *value = VALUES[rng_next(&rng) % COUNT_OF(VALUES)];
        memcpy(text, value, strlen(value) + 1);
    }
    size_t length = strlen(text), after = old.start + old.length;
    if (old.length == 0 || size - old.length + length > limit) {
        return LLVMFuzzerMutate(data, size, limit);
    }
    memmove(data + old.start + length, data + after, size - after);
    for (size_t i = 0; i < length; i++) {
        data[old.start + i] = (uint8_t)text[i];
    }
    return size - old.length + length;
}
