#include "service/grader/search/coverage.h"

#include "service/grader/search/situations.h"

#include <math.h>

enum {
    FAILED = 1,
    PASSED = 2,
    OUTCOMES = FAILED | PASSED,
    JUST_FAILED = 4,
    JUST_PASSED = 8,
    MANY = 3,
};

static unsigned sides_of(const ProbedTest *test, const ProbeNote *note) {
    bool passed = holds(test->op, note->order);
    unsigned outcome = passed ? PASSED : FAILED;
    if (note->is_text && test->op < OP_LESS) return outcome;
    /* The boundary lies between "equal" and whichever neighbour has the other outcome. */
    bool is_edge =
        !note->order || (fabs(note->left - note->right) <= 1 && passed != holds(test->op, 0));
    return outcome | (is_edge ? outcome << 2 : 0);
}

static unsigned new_sides(const Search *s, const Coverage *coverage, const Sample *sample,
                          size_t test) {
    unsigned sides = 0;
    for (const ProbeNote *note = sample->notes; note < sample->notes + sample->note_count; note++)
        if (note->kind == NOTE_TEST && note->subject == test)
            sides |= sides_of(&s->probe.tests[test], note);
    return sides & ~(unsigned)coverage->sides[test];
}

bool has_both_outcomes(const Coverage *coverage, size_t test) {
    return (coverage->sides[test] & OUTCOMES) == OUTCOMES;
}

bool is_new_outcome(const Search *s, const Coverage *coverage, const Sample *sample, size_t test) {
    return new_sides(s, coverage, sample, test) & OUTCOMES;
}

bool is_new_edge(const Search *s, const Coverage *coverage, const Sample *sample, size_t test) {
    return new_sides(s, coverage, sample, test) & (JUST_FAILED | JUST_PASSED);
}

typedef struct {
    uint8_t sides, first, last, passes, failures, orders;
    double nearest; /* To a boundary that it does not touch. */
} Visits;

static bool add_way(const Search *s, Coverage *coverage, size_t test, int kind, uint64_t figure) {
    size_t before = coverage->ways.count;
    index_of(s->arena, &coverage->ways, hash_number(hash_number(test + 1, (uint64_t)kind), figure));
    return coverage->ways.count > before;
}

bool coverage_add(const Search *s, Coverage *coverage, const Sample *sample) {
    Visits visits[PROBE_MAX_TESTS];
    for (size_t i = 0; i < s->probe.test_count; i++)
        visits[i] = (Visits){.nearest = 1};
    for (const ProbeNote *note = sample->notes; note < sample->notes + sample->note_count; note++) {
        if (note->kind != NOTE_TEST) continue;
        Visits *own = &visits[note->subject];
        own->last = (uint8_t)sides_of(&s->probe.tests[note->subject], note);
        if (!own->sides) own->first = own->last;
        own->sides |= own->last;
        own->orders |= note->order < 0 ? 1 : note->order ? 2 : 4;
        uint8_t *times = own->last & PASSED ? &own->passes : &own->failures;
        *times += *times < MANY;
        if (note->order && own->last > OUTCOMES)
            own->nearest = fmin(own->nearest, fabs(note->left - note->right));
    }
    bool is_new = false;
    Hash path = 0;
    for (size_t i = 0; i < s->probe.test_count; i++) {
        const Visits *own = &visits[i];
        path = hash_number(path, own->sides & OUTCOMES);
        if (!own->sides) continue;
        coverage->sides[i] |= own->sides;
        is_new |= add_way(s, coverage, i, 0, own->sides | own->orders << 4);
        is_new |= add_way(s, coverage, i, 1, own->first);
        is_new |= add_way(s, coverage, i, 2, own->last);
        is_new |= add_way(s, coverage, i, 3, own->passes | own->failures << 2);
        is_new |=
            add_way(s, coverage, i, 4, (uint64_t)lround(fmin(-log10(own->nearest + 1e-9), 4)));
    }
    is_new |= count_new_situations(s, coverage->situations, sample) > 0;
    add_situations(s, coverage->situations, sample);
    return add_way(s, coverage, PROBE_MAX_TESTS, 0, path) || is_new;
}
