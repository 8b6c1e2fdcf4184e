/* A problem's rules for comparing output, and what they make of two numbers or two pieces. */
#pragma once

#include "service/base/error.h"
#include "service/grading/scan.h"

/* Those before COMPARE_EXACT read numbers by value. */
typedef enum {
    COMPARE_LINES,
    COMPARE_TOKENS,
    COMPARE_VALUES,
    COMPARE_EXACT,
    COMPARE_PROGRAM,
} CompareMode;

/* In the order above, and then NULL. */
extern const char *const compare_mode_names[];

typedef struct {
    CompareMode mode;
    Folding folding;
    bool optional_prompts;
    bool kattis;          /* A number is a whole token, and is text unless there is a tolerance. */
    bool space_sensitive; /* The whitespace round tokens must be the same too. */
    bool has_tolerance;
    double absolute, relative;
    Text source; /* Of the teacher's checking program. */

    /* Sorted keys of the lines that any case expects. Such a line is never taken for a prompt. */
    uint64_t *line_keys;
    size_t line_key_count;
} Checker;

/* From normalised settings, whose text it borrows. */
Checker checker_of_json(const json_t *settings);
void checker_free(Checker *checker);

/* Tells it of every case's expected output. */
Error checker_learn_lines(Checker *checker, const Text *outputs, size_t count);
bool checker_expects_line(const Checker *checker, Text line);

bool numerals_match(const Checker *checker, Numeral expected, Numeral actual);

/* Two lines or two tokens: the same characters, except that numbers match as above. */
bool pieces_match(const Checker *checker, Text expected, Text actual);
