/* Putting a difference so that a student can act on it. */
#include "service/grading/modes.h"

#include <stdio.h>

enum { SHOWN_BYTES = 200, SHOWN_BEFORE = 60 };

static bool equal_without_spaces(Text a, Text b, Folding folding) {
    for (size_t i = 0, j = 0;;) {
        while (i < a.size && is_whitespace(a.data[i]))
            i++;
        while (j < b.size && is_whitespace(b.data[j]))
            j++;
        if (i == a.size || j == b.size) return i == a.size && j == b.size;
        if (take_character(a, &i, folding) != take_character(b, &j, folding)) return false;
    }
}

const char *near_miss_hint(Text expected, Text actual) {
    if (text_equal(expected, actual) || !equal_without_spaces(expected, actual, FOLD_ALL))
        return NULL;
    if (equal_without_spaces(expected, actual, FOLD_NONE)) return "Only the spacing differs.";
    return equal_when_folded(trim_end(expected), trim_end(actual), FOLD_ALL)
               ? "Only the letter case differs."
               : "Only the letter case and the spacing differ.";
}

static const char *hint_for(Text expected, Text actual) {
    if (!actual.data) return "This line is missing.";
    if (!expected.data) return "Nothing more was expected.";
    if (text_equal(expected, actual)) return "The lines differ in how they end or are split up.";
    const char *hint = near_miss_hint(expected, actual);
    return hint ? hint : "";
}

Difference difference_at(Text expected, size_t expected_at, Text actual, size_t actual_at) {
    Difference difference = {.line = text_line_number(actual, actual_at)};
    if (expected_at != SIZE_MAX) difference.expected = line_around(expected, expected_at);
    if (actual_at != SIZE_MAX)
        difference.actual = line_around(actual, actual_at);
    else if (actual.size)
        difference.line++;
    snprintf(difference.hint, HINT_BYTES, "%s", hint_for(difference.expected, difference.actual));
    return difference;
}

/* Skips the first `from` bytes, which the two sides share. */
static json_t *excerpt(Text line, size_t from) {
    if (!line.data) return json_null();
    Text rest = {line.data + from, line.size - from}, shown = text_clip(rest, SHOWN_BYTES);
    json_t *repaired = json_repaired(shown);
    if (!repaired || shown.size == line.size) return repaired;
    json_t *marked = json_sprintf("%s%s%s", from ? "…" : "", json_string_value(repaired),
                                  shown.size < rest.size ? "…" : "");
    json_decref(repaired);
    return marked;
}

json_t *difference_to_json(const Difference *difference, Text file) {
    Text expected = difference->expected, actual = difference->actual;
    size_t same = 0;
    while (same < expected.size && same < actual.size && expected.data[same] == actual.data[same])
        same++;
    size_t from =
        same < SHOWN_BYTES - SHOWN_BEFORE ? 0 : text_clip(actual, same - SHOWN_BEFORE).size;
    return json_pack("{s:o, s:I, s:o, s:o, s:o}", "file",
                     file.data ? json_repaired(file) : json_null(), "line",
                     (json_int_t)difference->line, "expected", excerpt(expected, from), "actual",
                     excerpt(actual, from), "hint",
                     *difference->hint ? json_repaired(text_of(difference->hint)) : json_null());
}
