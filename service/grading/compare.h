/* Comparing a program's output with what was expected, in every mode but "program". */
#pragma once

#include "service/grading/checker.h"

enum { HINT_BYTES = 256 };

/* The texts are borrowed from the two that were compared. */
typedef struct {
    size_t line;           /* In the program's output, from 1. */
    Text expected, actual; /* One line each. Absent where that side has no more. */
    char hint[HINT_BYTES]; /* Empty if there is none. */
} Difference;

/* Lines within the first `prompt_bytes` of `actual` had an INPUT after them. The difference is
 * filled in when the result is false. */
bool outputs_match(const Checker *checker, Text expected, Text actual, size_t prompt_bytes,
                   Difference *difference);

/* Whether the output holds a text that a case forbids. */
bool output_holds(const Checker *checker, Text output, Text forbidden, Difference *difference);

/* {"file", "line", "expected", "actual", "hint"}, with long lines cut round the place that differs.
 * `file` is absent for the standard output. */
json_t *difference_to_json(const Difference *difference, Text file);
