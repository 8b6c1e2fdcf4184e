/* The ranges, steps and lengths that a statement gives. */
#include "service/grader/search/state.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

static bool number_in_word(Text word, double *number) {
    while (word.size && !isdigit((unsigned char)word.data[word.size - 1]))
        word.size--;
    while (word.size && !isdigit((unsigned char)*word.data) && *word.data != '-')
        word = (Text){word.data + 1, word.size - 1};
    return number_in(word, number);
}

static bool is_word(Text word, const char *wanted) {
    return word.data && equal_when_folded(word, text_of(wanted), FOLD_ASCII);
}

/* Moves a window of the last four words along the statement. */
static bool next_words(Text statement, size_t *at, Text words[4]) {
    memmove(words, words + 1, 3 * sizeof *words);
    return statement.data && (words[3] = take_token(statement, at)).data;
}

static bool ends_with(const Text words[4], const char *first, const char *second) {
    return is_word(words[2], first) && is_word(words[3], second);
}

static bool range_in(const Text words[4], bool follows_between, StatedRange *range) {
    if (!number_in_word(words[3], &range->high)) return false;
    range->low = 0;
    if (is_word(words[1], "out") && is_word(words[2], "of")) return true;
    return (is_word(words[2], "to") || (is_word(words[2], "and") && follows_between)) &&
           number_in_word(words[1], &range->low);
}

static bool is_better(const StatedRange *one, const StatedRange *other, RangeWanted wanted) {
    if (wanted.use == FOR_COUNT && one->is_of_count != other->is_of_count) return one->is_of_count;
    if (other->is_of_input && one->is_of_input) return other->place <= wanted.after;
    return one->high - one->low < other->high - other->low;
}

bool statement_range(Text statement, RangeWanted wanted, StatedRange *best) {
    StatedRange next = {0};
    bool is_found = false, follows_between = false;
    Text words[4] = {{0}};
    for (size_t at = 0; next_words(statement, &at, words);) {
        next.is_of_count |= ends_with(words, "number", "of") || ends_with(words, "how", "many");
        next.is_of_input =
            is_word(words[3], "input") || (next.is_of_input && !is_word(words[3], "output"));
        follows_between |= is_word(words[3], "between");
        bool is_range = range_in(words, follows_between, &next);
        if (is_range && next.low <= wanted.low && next.high >= wanted.high &&
            !(next.is_of_count && wanted.use == FOR_OTHER) &&
            (!is_found || is_better(&next, best, wanted))) {
            *best = next;
            best->place = at;
            best->is_in_brackets = memchr(words[3].data, ')', words[3].size) != NULL;
            is_found = true;
        }
        char last = words[3].data[words[3].size - 1];
        if (is_range || last == '.' || last == ')' || is_word(words[3], "then"))
            next.is_of_count = follows_between = false;
        if (last == '.') next.is_of_input = false;
    }
    return is_found;
}

double statement_step(Text statement) {
    double step;
    Text words[4] = {{0}};
    for (size_t at = 0; next_words(statement, &at, words);)
        if (has_any_phrase(words[1], "steps,multiple,multiples") && is_word(words[2], "of") &&
            number_in_word(words[3], &step) && step >= 0.01) {
            Text unit = take_token(statement, &at);
            return unit.data && has_any_phrase(unit, "cents,pence") ? step / 100 : step;
        }
    return 0;
}

static size_t count_in_word(Text word) {
    static const char *const counts[] = {"one",   "two",   "three", "four", "five",   "six",
                                         "seven", "eight", "nine",  "ten",  "eleven", "twelve"};
    double number;
    if (number_in_word(word, &number)) return (size_t)fmin(fabs(number), MAX_VALUES);
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
        if (has_any_phrase(word, counts[i])) return i + 1;
    return 0;
}

/* "six digits" or "six-digit", or else 0. */
static size_t length_in(const Text words[4]) {
    if (!has_any_phrase(words[3], "character*,letter*,digit*,bit,bits")) return 0;
    return count_in_word(memchr(words[3].data, '-', words[3].size) ? words[3] : words[2]);
}

size_t statement_length(Text statement, size_t at_least) {
    size_t best = 0;
    Text words[4] = {{0}};
    for (size_t at = 0; next_words(statement, &at, words);) {
        size_t length = is_word(words[1], "least") ? 0 : length_in(words);
        if (length >= at_least && (!best || length < best)) best = length;
    }
    return best;
}

size_t statement_least_length(Text statement) {
    Text words[4] = {{0}};
    for (size_t at = 0; next_words(statement, &at, words);)
        if (is_word(words[1], "least") && length_in(words)) return length_in(words);
    return 0;
}

size_t statement_most(Text statement, size_t at_least) {
    Text words[4] = {{0}};
    for (size_t at = 0; next_words(statement, &at, words);) {
        bool limits =
            is_word(words[2], "most") || (is_word(words[1], "up") && is_word(words[2], "to"));
        if (limits && count_in_word(words[3]) >= at_least) return count_in_word(words[3]);
    }
    return 0;
}
