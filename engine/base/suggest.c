#include "base/suggest.h"

#include "base/maths.h"
#include "base/string.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 63 };

static bool same(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

// Insertions, deletions, changes and swaps of neighbours count one each; letter case counts none.
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    enum { ROWS = 3 }; // a swap looks two rows back
    int costs[ROWS][LONGEST_NAME + 1] = {{0}};
    for (int j = 0; j <= b_length; j++) {
        costs[0][j] = j;
    }
    for (int i = 1; i <= a_length; i++) {
        int *row = costs[i % ROWS];
        const int *above = costs[(i - 1) % ROWS], *two_above = costs[(i + 1) % ROWS];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            int best = min_int(above[j], row[j - 1]) + 1;
            best = min_int(best, above[j - 1] + !same(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1])) {
                best = min_int(best, two_above[j - 2] + 1);
            }
            row[j] = best;
        }
    }
    return costs[a_length % ROWS][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *candidate) {
    int wrong_length = (int)string_length_up_to(suggestion->wrong, LONGEST_NAME);
    int length = (int)string_length_up_to(candidate, LONGEST_NAME);
    int longer = max_int(wrong_length, length);
    int farthest = min_int((longer + 2) / 3, longer - 1);
    // Every key of every kind comes here on each reload, and most are ruled out by their length.
    int distance = abs(wrong_length - length);
    if (distance <= farthest) {
        distance = edit_distance(suggestion->wrong, wrong_length, candidate, length);
    }
    if (distance > farthest) {
        return;
    }
    // Ties go by byte order, so the answer does not depend on the order of the offers.
    if (!suggestion->best || distance < suggestion->distance ||
        (distance == suggestion->distance && strcmp(candidate, suggestion->best) < 0)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

bool suggestion_append(const Suggestion *suggestion, Error *error) {
    if (suggestion->best) {
        error_append(error, "; did you mean '%s'?", suggestion->best);
    }
    return false;
}
