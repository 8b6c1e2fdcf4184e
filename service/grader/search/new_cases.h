/* Writes found inputs as cases, in the manner of the problem's own. */
#pragma once

#include "service/grader/search/search.h"

typedef struct {
    json_t *json; /* As a teacher would write it. It is hidden. */
    bool is_doubtful;
    Untried untried;
    size_t size; /* The bytes of its input. */
} NewCase;

typedef struct {
    NewCase *items; /* In the arena. */
    size_t count;
} NewCases;

/* Searches, and leaves out any input on which the solution gives nothing to mark. `work` is as for
 * search_inputs(). Free the cases in any event. */
Error find_new_cases(const Work *work, CompiledProgram *solution, const Problem *whole,
                     SearchOptions options, Arena *arena, NewCases *cases);
void new_cases_free(NewCases *cases);

/* Adds "stdin", and any of "setup", "files" and "random". Takes over the object, and gives it or
 * NULL. */
json_t *with_inputs(json_t *object, const Scenario *scenario);
