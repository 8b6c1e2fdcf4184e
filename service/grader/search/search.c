#include "service/grader/execution/batch.h"
#include "service/grader/jobs/entry.h"
#include "service/grader/search/coverage.h"
#include "service/grader/search/situations.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROUNDS = 20,
    CANDIDATES_IN_A_ROUND = 120,
    ROUNDS_WITHIN_RANGES = 10,
    MAX_CASES_STUDIED = 40,
    MAX_KEPT = ROUNDS * CANDIDATES_IN_A_ROUND + MAX_CASES_STUDIED,

    /* Whichever of these runs out first ends the search. The second bounds its memory. */
    STEP_BUDGET = 100000000,
    VALUE_BUDGET = 400000,
    NOTE_BYTES = 128 * 1024,
    SPARE_STEPS = 5000, /* Beyond twice the most that a case takes. */
};

typedef struct {
    const Work *work;
    Search *search;
    Entry probe;
    Limits limits;
    int64_t steps_left, values_left;

    Index tried;
    Coverage reached, allowed; /* By any run that ended normally, and by those that are kept. */
    /* One that is not allowed may still be a step on the way to one that is. */
    const Sample *parents[MAX_KEPT];
    size_t parent_count;
    const Sample *kept[MAX_KEPT];
    size_t kept_count;
} Explorer;

static Error probe_solution(const Work *work, ProbeSource source, Entry *entry, Probe *probe) {
    entry_compile(work->spec, work->source, entry);
    if (entry->verdict == VERDICT_COMPILE_ERROR)
        return refuse_field(work->why, "solution", "the solution does not compile");
    entry->program.adaptive = false;
    *probe = compilation_probe(entry->program.compilation, source);
    return OK;
}

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

/* A doubtful input may come again, once the solution has shown that it is allowed. */
static bool is_first_try(Explorer *e, const Scenario *scenario, bool is_doubtful) {
    size_t before = e->tried.count;
    index_of(e->search->arena, &e->tried, hash_of(scenario) + is_doubtful);
    return e->tried.count > before;
}

static Error study_cases(Explorer *e) {
    Search *s = e->search;
    const Spec *spec = e->work->spec;
    const Case *items[MAX_CASES_STUDIED];
    Scenario scenarios[MAX_CASES_STUDIED];
    size_t count = 0;
    for (const Case *item = spec->cases; item < spec->cases + spec->case_count; item++) {
        is_first_try(e, &item->scenario, false);
        if (count == MAX_CASES_STUDIED) continue;
        items[count] = item;
        scenarios[count++] = item->scenario;
    }
    Entry entry;
    Probe same;
    Error err = probe_solution(e->work, PROBE_READS_INPUT, &entry, &same);
    Limits limits = {least(spec->limits.steps, STEP_BUDGET / MAX_CASES_STUDIED),
                     spec->limits.memory_bytes, NOTE_BYTES};
    Batch batch = batch_new(e->work->engine, &entry.program, scenarios, count, limits);
    s->cases = ARENA_ARRAY(s->arena, Sample, count + 1);
    int64_t most_steps = 0;
    for (size_t i = 0; !err && i < count; i++) {
        Outcome outcome;
        err = batch_next(&batch, &outcome, e->work->why);
        if (!err && sample_of_case(s, items[i], &outcome, &s->cases[s->case_count]))
            s->case_count++;
        if (outcome.steps > most_steps) most_steps = outcome.steps;
        outcome_free(&outcome);
    }
    s->has_studied_every_case = s->case_count == spec->case_count;
    e->limits = limits;
    e->limits.steps = least(limits.steps, 2 * most_steps + SPARE_STEPS);
    batch_free(&batch);
    entry_free(&entry);
    return err;
}

/* The solution has a branch for it, so the question must allow it. */
static bool reaches_new_branch(const Explorer *e, const Sample *sample) {
    const Search *s = e->search;
    for (size_t i = 0; i < s->probe.test_count; i++)
        if (s->probe.tests[i].has_constant && !s->probe.tests[i].in_loop_heading &&
            is_new_outcome(s, &e->allowed, sample, i))
            return true;
    return false;
}

static bool is_allowed(Explorer *e, Sample *sample) {
    Search *s = e->search;
    if (!is_fair(s, sample) || (lacks_ordinary_values(s, sample) && !reaches_new_branch(e, sample)))
        return false;
    if (sample->aim && sample->aim->has_constant) {
        size_t test = (size_t)(sample->aim - s->probe.tests);
        bool is_new = is_new_outcome(s, &e->allowed, sample, test);
        if ((is_new || is_new_edge(s, &e->allowed, sample, test)) &&
            !widen_domains(s, sample, is_new))
            return false;
    }
    return is_within_domains(s, sample);
}

static void consider(Explorer *e, const Sample *candidate, const Outcome *outcome) {
    Search *s = e->search;
    Sample *sample = ARENA_NEW(s->arena, Sample);
    if (!sample_as_run(s, candidate, outcome, sample)) return;
    e->values_left -= (int64_t)sample->note_count / 4;
    note_situations(s, sample);
    bool is_parent = coverage_add(s, &e->reached, sample);
    if (!index_has(&e->tried, hash_of(&sample->scenario)) && is_allowed(e, sample) &&
        is_first_try(e, &sample->scenario, sample->is_doubtful)) {
        sample->cost = cost_of(s, sample);
        e->kept[e->kept_count++] = sample;
        if (!sample->is_doubtful) is_parent |= coverage_add(s, &e->allowed, sample) || !pick(s, 8);
    }
    if (is_parent) e->parents[e->parent_count++] = sample;
}

/* Each change may spoil what made a case interesting, so those nearest to a case are favoured. */
static const Sample *pick_parent(Explorer *e) {
    Search *s = e->search;
    const Sample *best = e->parents[pick(s, e->parent_count)];
    for (size_t rivals = pick(s, 4); rivals--;) {
        const Sample *rival = e->parents[pick(s, e->parent_count)];
        if (rival->generation < best->generation) best = rival;
    }
    return best;
}

static Error run_round(Explorer *e) {
    Sample candidates[CANDIDATES_IN_A_ROUND];
    Scenario scripts[CANDIDATES_IN_A_ROUND];
    size_t count = 0;
    for (; count < CANDIDATES_IN_A_ROUND && e->values_left > 0 &&
           (int64_t)count * e->limits.steps < e->steps_left;
         count++) {
        candidates[count] = vary(e->search, pick_parent(e));
        scripts[count] = script_of(e->search, &candidates[count]);
        size_t bytes = scripts[count].setup.size;
        for (size_t i = 0; i < scripts[count].files.count; i++)
            bytes += scripts[count].files.items[i].contents.size;
        e->values_left -= (int64_t)(candidates[count].count + bytes / 32);
    }
    Batch batch = batch_new(e->work->engine, &e->probe.program, scripts, count, e->limits);
    Error err = OK;
    for (size_t i = 0; !err && i < count; i++) {
        Outcome outcome;
        err = batch_next(&batch, &outcome, e->work->why);
        if (!err) consider(e, &candidates[i], &outcome);
        e->steps_left -= outcome.steps;
        outcome_free(&outcome);
    }
    batch_free(&batch);
    return err;
}

static Error explore(Explorer *e) {
    Search *s = e->search;
    learn_domains(s);
    for (Sample *sample = s->cases; sample < s->cases + s->case_count; sample++) {
        note_situations(s, sample);
        coverage_add(s, &e->reached, sample);
        coverage_add(s, &e->allowed, sample);
        e->parents[e->parent_count++] = sample;
    }
    bool varies = s->probe.variable_count || (s->case_count && s->cases->random);
    Error err = OK;
    for (int round = 0; !err && varies && e->parent_count && round < ROUNDS; round++) {
        s->may_leave_ranges = round >= ROUNDS_WITHIN_RANGES;
        for (size_t i = 0; i < s->probe.test_count; i++)
            s->is_one_sided[i] = !has_both_outcomes(&e->allowed, i);
        err = run_round(e);
    }
    return err;
}

Error search_inputs(const Work *work, const Problem *whole, SearchOptions options, Arena *arena,
                    FoundInputs *found) {
    Search *s = ARENA_NEW(arena, Search);
    s->arena = arena;
    s->hints = hints_read(whole->statement);
    Explorer *e = ARENA_NEW(arena, Explorer);
    *e = (Explorer){work, s, .steps_left = STEP_BUDGET, .values_left = VALUE_BUDGET};
    *found = (FoundInputs){0};
    Error err = probe_solution(work, PROBE_READS_SCRIPT, &e->probe, &s->probe);
    if (!err) err = read_stated(s, whole->allowed_inputs, work->why);
    if (!err) err = study_cases(e);
    if (!err) err = explore(e);
    if (!err) *found = choose_inputs(s, e->kept, e->kept_count, options);
    entry_free(&e->probe);
    return err;
}

Error check_allowed_inputs(const Work *work, const Problem *whole) {
    if (!whole->allowed_inputs.size) return OK;
    Arena arena = {0};
    Search *s = ARENA_NEW(&arena, Search);
    s->arena = &arena;
    Entry entry;
    Error err = probe_solution(work, PROBE_READS_SCRIPT, &entry, &s->probe);
    if (!err) err = read_stated(s, whole->allowed_inputs, work->why);
    entry_free(&entry);
    arena_free(&arena);
    return err;
}
