#include "devtools/debugger/breakpoints.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/maths.h"
#include "base/string.h"

#include <stdlib.h>
#include <string.h>

static void free_breakpoint(Breakpoint *breakpoint) {
    free(breakpoint->path);
    free(breakpoint->condition);
    free(breakpoint->message);
    free(breakpoint->chunk);
    buffer_free(&breakpoint->text);
}

void breakpoints_free(Breakpoints *breakpoints) {
    for (int i = 0; i < breakpoints->count; i++) {
        free_breakpoint(&breakpoints->items[i]);
    }
    free(breakpoints->items);
}

void breakpoints_remove_file(Breakpoints *breakpoints, const char *path) {
    int kept = 0;
    for (int i = 0; i < breakpoints->count; i++) {
        if (strcmp(breakpoints->items[i].path, path) == 0) {
            free_breakpoint(&breakpoints->items[i]);
        } else {
            breakpoints->items[kept++] = breakpoints->items[i];
        }
    }
    breakpoints->count = kept;
}

Breakpoint *breakpoints_add(Breakpoints *breakpoints, const char *path, int line,
                            const char *condition, const char *message) {
    Breakpoint added = {.path = string_copy(path),
                        .condition = *condition ? string_copy(condition) : NULL,
                        .message = *message ? string_copy(message) : NULL};
    if (!added.path || !array_reserve(&breakpoints->items, &breakpoints->capacity,
                                      breakpoints->count + 1, sizeof added)) {
        free_breakpoint(&added);
        return NULL;
    }
    Error ignored;
    if (line > 0 && path_is_file(path) && file_read_text(path, &added.text, &ignored)) {
        added.line = chunk_next_code_line(&added.text, line);
    }
    breakpoints->items[breakpoints->count] = added;
    return &breakpoints->items[breakpoints->count++];
}

// A hash of each line, less its indentation.
typedef struct Lines {
    uint64_t *hashes;
    int count, capacity;
} Lines;

static Lines hash_lines(const Buffer *text) {
    Lines lines = {0};
    for (const char *at = text->data;
         at && array_reserve(&lines.hashes, &lines.capacity, lines.count + 1, sizeof(uint64_t));) {
        at += strspn(at, " \t");
        lines.hashes[lines.count++] = hash_bytes(0, at, strcspn(at, "\r\n"));
        at = strchr(at, '\n');
        at = at ? at + 1 : NULL;
    }
    return lines;
}

// How many lines in a row agree, going by `step` from those two.
static int agreement(const Lines *from, int from_index, const Lines *to, int to_index, int step) {
    int count = 0;
    for (; from_index >= 0 && from_index < from->count && to_index >= 0 && to_index < to->count &&
           from->hashes[from_index] == to->hashes[to_index];
         from_index += step, to_index += step) {
        count++;
    }
    return count;
}

// The line whose surroundings agree best. A line that is the same counts for more than any
// surroundings, so that one which has moved is followed, and one which was edited keeps its place.
static int matching_index(const Lines *from, int index, const Lines *to) {
    int best = 0, best_score = -1;
    for (int i = 0; i < to->count; i++) {
        int score = agreement(from, index - 1, to, i - 1, -1) +
                    agreement(from, index + 1, to, i + 1, 1) +
                    (from->hashes[index] == to->hashes[i] ? from->count : 0);
        if (score > best_score || (score == best_score && abs(i - index) < abs(best - index))) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

static int line_in(const Breakpoint *breakpoint, const Buffer *text) {
    if (text->size == breakpoint->text.size &&
        memcmp(text->data, breakpoint->text.data, text->size) == 0) {
        return breakpoint->line;
    }
    Lines from = hash_lines(&breakpoint->text), to = hash_lines(text);
    int line = breakpoint->line;
    if (from.hashes && to.hashes && line <= from.count) {
        line = matching_index(&from, line - 1, &to) + 1;
    }
    free(from.hashes);
    free(to.hashes);
    return chunk_next_code_line(text, line);
}

void breakpoints_place(Breakpoints *breakpoints, Script *script) {
    memset(breakpoints->lines, 0, sizeof breakpoints->lines);
    for (int i = 0; i < breakpoints->count; i++) {
        Breakpoint *breakpoint = &breakpoints->items[i];
        Path chunk;
        if (!breakpoint->chunk && breakpoint->line &&
            chunk_of_path(script, breakpoint->path, &chunk)) {
            breakpoint->chunk = string_copy(chunk.text);
        }
        const Buffer *text = breakpoint->chunk ? chunk_text(script, breakpoint->chunk) : NULL;
        breakpoint->live_line = text ? line_in(breakpoint, text) : 0;
        if (breakpoint->live_line) {
            breakpoints->lines[breakpoint->live_line % LINE_FILTER_SIZE] = true;
        }
    }
}
