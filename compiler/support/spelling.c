#include "compiler/support/spelling.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_WORD = 48 };

static bool same(char a, char b) {
    return toupper((unsigned char)a) == toupper((unsigned char)b);
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

/* Insertions, deletions, replacements and swaps of neighbours. */
static int edit_distance(const char *a, int a_size, const char *b, int b_size) {
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (int i = 0; i <= a_size; i++) {
        for (int j = 0; j <= b_size; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = smaller(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = smaller(best, cost[i - 1][j - 1] + !same(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
                best = smaller(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_size][b_size];
}

void suggestion_consider(Suggestion *suggestion, const char *candidate) {
    int word_size = (int)strnlen(suggestion->word, LONGEST_WORD + 1);
    int candidate_size = (int)strnlen(candidate, LONGEST_WORD + 1);
    if (word_size > LONGEST_WORD || candidate_size > LONGEST_WORD) return;
    int allowed = smaller((word_size > candidate_size ? word_size : candidate_size) / 3, 3);
    if (abs(word_size - candidate_size) > allowed) return;
    int distance = edit_distance(suggestion->word, word_size, candidate, candidate_size);
    if (distance > allowed || (suggestion->best && distance >= suggestion->distance)) return;
    suggestion->best = candidate;
    suggestion->distance = distance;
}
