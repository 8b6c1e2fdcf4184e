/* The ways in which a run went through the solution. An input is worth keeping for a new one. */
#pragma once

#include "service/grader/search/state.h"

/* Starts as all zero. */
typedef struct {
    Index ways;
    uint8_t sides[PROBE_MAX_TESTS]; /* For each test, the outcomes and edges that were reached. */
    Situations situations[PROBE_MAX_VARIABLES + PROBE_MAX_TESTS];
} Coverage;

/* Whether the sample added anything. */
bool coverage_add(const Search *s, Coverage *coverage, const Sample *sample);

bool has_both_outcomes(const Coverage *coverage, size_t test);

/* Whether the sample makes this test come out in a new way. */
bool is_new_outcome(const Search *s, const Coverage *coverage, const Sample *sample, size_t test);

/* Whether it comes as close as can be to the test's boundary, from a new side. */
bool is_new_edge(const Search *s, const Coverage *coverage, const Sample *sample, size_t test);
