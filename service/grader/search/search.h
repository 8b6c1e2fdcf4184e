/* Finds small inputs that a question allows, and that between them take its solution every way.
 *
 * The solution is compiled as a probe, which notes what it reads and compares. Run on the cases, it
 * shows what each variable may hold (domain.c). Inputs are then varied (vary.c), and each is given
 * to the probe as a script, from which every variable takes as many values as the solution wants.
 * So a count or a rogue value always agrees with the rest. An input is kept if the solution ends
 * normally on it, and if nothing suggests that right answers could differ on it (fairness.c).
 *
 * The same problem always gives the same inputs. */
#pragma once

#include "compiler/support/arena.h"
#include "service/grader/jobs/jobs.h"

/* The situations that an input is in and no case is. Each reads on from "when". */
typedef struct {
    const char **items;
    size_t count;
} Untried;

typedef struct {
    const Case *model; /* The case that it was made from. */
    Scenario scenario;
    /* It has a 0 that nothing suggests, though nothing rules it out. */
    bool is_doubtful;
    Untried untried;
} FoundInput;

typedef struct {
    FoundInput *items; /* The simplest first. */
    size_t count;
} FoundInputs;

typedef struct {
    size_t most;
    bool with_doubtful;
} SearchOptions;

/* `work` has the solution as its source, and a spec with all that was derived. `whole` is the
 * problem as it was written. The inputs live in the arena, and borrow from the spec. */
Error search_inputs(const Work *work, const Problem *whole, SearchOptions options, Arena *arena,
                    FoundInputs *found);

/* Refuses `allowed_inputs` if it cannot be read, or names a variable that is never read. */
Error check_allowed_inputs(const Work *work, const Problem *whole);
