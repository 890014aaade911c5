#include "base/suggest.h"

#include "base/maths.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 63 };

static bool same(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

// Insertions, deletions, changes and swaps of neighbours count one each; letter case counts none.
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int cost[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = min_int(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = min_int(best, cost[i - 1][j - 1] + !same(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1])) {
                best = min_int(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *candidate) {
    int wrong_length = (int)strnlen(suggestion->wrong, LONGEST_NAME);
    int length = (int)strnlen(candidate, LONGEST_NAME);
    int distance = edit_distance(suggestion->wrong, wrong_length, candidate, length);
    int longer = max_int(wrong_length, length);
    if (distance > (longer + 2) / 3 || distance >= longer) {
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
    return suggestion->best && error_append(error, "; did you mean '%s'?", suggestion->best);
}
