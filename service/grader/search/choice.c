/* Chooses, from all the inputs that a search has kept, the few that are worth trying programs on.
 */
#include "service/grader/search/coverage.h"
#include "service/grader/search/situations.h"

#include <stdlib.h>

typedef struct {
    Search *search;
    const Sample **samples;
    bool *is_chosen;
    size_t count, chosen;
} Choice;

static int by_cost(const void *a, const void *b) {
    const Sample *one = *(const Sample *const *)a, *other = *(const Sample *const *)b;
    if (one->cost != other->cost) return one->cost < other->cost ? -1 : 1;
    Hash x = hash_of(&one->scenario), y = hash_of(&other->scenario);
    return (x > y) - (x < y);
}

static void take(Choice *c, size_t place) {
    c->is_chosen[place] = true;
    c->chosen++;
}

/* Each time the one that is in most situations that nothing has been in. */
static void choose_for_situations(Choice *c, size_t most) {
    const Search *s = c->search;
    Situations *met = situations_of_cases(s);
    while (c->chosen < most) {
        size_t best = 0, best_gain = 0;
        for (size_t i = 0; i < c->count; i++) {
            size_t gain =
                c->samples[i]->is_doubtful ? 0 : count_new_situations(s, met, c->samples[i]);
            if (gain <= best_gain) continue;
            best = i;
            best_gain = gain;
        }
        if (!best_gain) return;
        take(c, best);
        add_situations(s, met, c->samples[best]);
    }
}

/* First the simplest that cover all the ways, then the next simplest that do, and so on. */
static void choose_for_coverage(Choice *c, SearchOptions options) {
    Search *s = c->search;
    for (size_t before = SIZE_MAX; c->chosen != before && c->chosen < options.most;) {
        before = c->chosen;
        Coverage coverage[2] = {0};
        for (size_t i = 0; i < c->count && c->chosen < options.most; i++) {
            const Sample *sample = c->samples[i];
            if (c->is_chosen[i] || (sample->is_doubtful && !options.with_doubtful)) continue;
            /* The rest are for slips in arithmetic, which no test of the solution's shows. */
            if (coverage_add(s, &coverage[sample->is_doubtful], sample) ||
                !pick(s, 1 + 8 * c->count / options.most))
                take(c, i);
        }
    }
}

/* Only some of a long run's tests are noted, so there is no telling what a long case has tried. */
static bool knows_what_cases_try(const Search *s) {
    for (size_t i = 0; i < s->case_count; i++)
        if (s->cases[i].count > LONG_INPUT) return false;
    return s->has_studied_every_case;
}

FoundInputs choose_inputs(Search *s, const Sample **samples, size_t count, SearchOptions options) {
    qsort(samples, count, sizeof(void *), by_cost);
    Choice c = {s, samples, ARENA_ARRAY(s->arena, bool, count + 1), count, 0};
    choose_for_situations(&c, options.most / 4);
    choose_for_coverage(&c, options);
    FoundInputs found = {ARENA_ARRAY(s->arena, FoundInput, c.chosen + 1), 0};
    const Situations *met = situations_of_cases(s);
    for (size_t i = 0; i < count; i++) {
        const Sample *sample = samples[i];
        if (!c.is_chosen[i]) continue;
        FoundInput *input = &found.items[found.count++];
        *input = (FoundInput){sample->model, sample->scenario, .is_doubtful = sample->is_doubtful};
        if (!sample->is_doubtful && knows_what_cases_try(s) && !s->hints.has_other_rules)
            input->untried = describe_new_situations(s, met, sample);
    }
    return found;
}
