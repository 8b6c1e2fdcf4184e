/* What the files that implement compare.h share. */
#pragma once

#include "service/grading/compare.h"

/* The modes "lines" and "tokens", in which prompts may be passed over. */
bool lines_align(const Checker *checker, Text expected, Text actual, size_t prompt_bytes,
                 Difference *difference);

/* The mode "values". */
bool values_appear(const Checker *checker, Text expected, Text actual, size_t prompt_bytes,
                   Difference *difference);

/* Where the output has a number equal to this one, or SIZE_MAX. */
size_t find_number(Text output, Numeral number);

/* Describes the lines at these two offsets, with a hint if one fits. */
Difference difference_at(Text expected, size_t expected_at, Text actual, size_t actual_at);

/* NULL unless the lines differ in letter case or spacing alone. */
const char *near_miss_hint(Text expected, Text actual);
