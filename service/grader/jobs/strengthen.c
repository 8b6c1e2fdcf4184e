/* Finds the slips that a problem's cases would not notice, and new cases that would.
 *
 * A suspect is a mutant of the solution, or a student's answer, that passes every case. Each is
 * tried on the problem with all the inputs that a search finds. A few of those are picked that
 * between them catch every suspect that any does. What a case demands depends on the other cases,
 * so the suspects are then marked once more, on the problem with only those few added.
 *
 * A situation that no case is in (search/situations.h) is a suspect too. It stands for any program
 * that is wrong just there, so it is caught by each input that is in it. */
#include "compiler/testing/mutants.h"
#include "service/base/scan.h"
#include "service/grader/compare/reading/table.h"
#include "service/grader/jobs/grade.h"
#include "service/grader/search/extension.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_MUTANTS = 200,
    MAX_INPUTS = 240,
    MAX_SUGGESTIONS = 20,
    MAX_KEPT_COMPILED = 64, /* Any other suspect is compiled again when it is needed. */
    FAULTS_ENOUGH = 8,
    MAX_EXAMPLES = 2, /* So few cases are only examples, however many mutants they catch. */
    SMALL_INPUT_BYTES = 60,
    /* For the mutants, again for the answers, and again for marking the suspects once more. */
    STEP_BUDGET = 200000000,
};

typedef struct {
    Text source;      /* Absent for a situation. */
    const char *slip; /* Or the situation. NULL for a student's answer. */
    Entry entry;      /* All zero unless it is kept. */
    bool *fails;      /* For each input. */
    bool is_covered;
    size_t covered_by; /* Among the picked inputs. */
} Suspect;

typedef struct {
    Work work; /* With the problem's own spec, and the solution as its source. */
    const Problem *whole;
    Entry solution;
    Arena arena;
    NewCases inputs;
    Extension as_it_is, with_all;

    size_t mutants, caught;
    Suspect *suspects;
    size_t suspect_count;
    int64_t steps_left;
} Strengthener;

static bool any_of(const bool *flags, size_t count) {
    return memchr(flags, true, count) != NULL;
}

static Error extend(Strengthener *s, NewCases more, Extension *extension) {
    json_t *spec = NULL;
    Error err = extended_spec(&s->work, &s->solution.program, s->whole, false, more, &spec);
    if (!err) err = extension_open(&s->work, &s->solution.program, spec, more.count, extension);
    json_decref(spec);
    return err;
}

/* Takes over the entry, and keeps the program as a suspect if any input catches it. */
static Error investigate(Strengthener *s, Text source, const char *slip, Entry *entry) {
    const Extension *all = &s->with_all;
    bool fails[PROBLEM_MAX_CASES];
    TrialRules rules = {slip != NULL, slip ? all->first_new : 0, all->spec->case_count,
                        FAULTS_ENOUGH};
    Error err = extension_try(&s->work, all, &entry->program, rules, fails, &s->steps_left);
    bool *own = fails + all->first_new;
    for (size_t i = 0; slip && i < s->inputs.count; i++)
        own[i] &= !s->inputs.items[i].is_doubtful;
    if (!err && any_of(own, s->inputs.count)) {
        Suspect *suspect = APPEND(&s->arena, s->suspects, s->suspect_count);
        *suspect = (Suspect){{arena_copy(&s->arena, source.data, source.size), source.size},
                             slip,
                             .fails = (bool *)arena_copy(&s->arena, (char *)own, s->inputs.count)};
        if (s->suspect_count <= MAX_KEPT_COMPILED) {
            suspect->entry = *entry;
            return OK;
        }
    }
    entry_free(entry);
    return err;
}

static Error passes_the_cases(Strengthener *s, Entry *entry, bool *passes) {
    bool fails[PROBLEM_MAX_CASES];
    size_t count = s->as_it_is.spec->case_count;
    Error err = extension_try(&s->work, &s->as_it_is, &entry->program,
                              (TrialRules){.to = count, .most_faults = 1}, fails, &s->steps_left);
    *passes = !err && !any_of(fails, count);
    return err;
}

static Error try_mutant(Strengthener *s, const Mutant *mutant) {
    char *source = mutant_source(s->solution.program.compilation, mutant);
    Entry entry;
    entry_compile(s->work.spec, text_of(source), &entry);
    bool counts = entry.verdict == VERDICT_ACCEPTED, passes = false;
    Error err = counts ? passes_the_cases(s, &entry, &passes) : OK;
    /* One that the budget cut short has not been shown to pass. */
    s->mutants += counts && (!passes || s->steps_left > 0);
    s->caught += counts && !passes;
    if (passes)
        err = investigate(s, text_of(source), mutant->slip, &entry);
    else
        entry_free(&entry);
    free(source);
    return err;
}

static Error try_answer(Strengthener *s, Text source) {
    Entry entry;
    entry_compile_answer(s->work.spec, source, &entry);
    bool passes = false;
    Error err = entry.verdict == VERDICT_ACCEPTED ? passes_the_cases(s, &entry, &passes) : OK;
    if (passes) return investigate(s, source, NULL, &entry);
    entry_free(&entry);
    return err;
}

static Error gather_suspects(Strengthener *s, const json_t *answers) {
    Mutants mutants = compilation_mutants(s->solution.program.compilation, MAX_MUTANTS);
    Error err = OK;
    s->steps_left = STEP_BUDGET;
    for (size_t i = 0; !err && i < mutants.count && s->steps_left > 0; i++)
        err = try_mutant(s, &mutants.items[i]);
    s->steps_left = STEP_BUDGET;
    for (size_t i = 0; !err && i < json_array_size(answers) && s->steps_left > 0; i++)
        err = try_answer(s, text_of_json(json_array_get(answers, i)));
    return err;
}

static void suspect_situations(Strengthener *s) {
    Index known = {0};
    size_t first = s->suspect_count;
    for (size_t i = 0; i < s->inputs.count; i++) {
        Untried untried = s->inputs.items[i].untried;
        if (s->with_all.is_unsound[s->with_all.first_new + i]) continue;
        for (const char **words = untried.items; words < untried.items + untried.count; words++) {
            size_t place = first + index_of(&s->arena, &known, hash_text(0, text_of(*words)));
            if (place == s->suspect_count)
                *APPEND(&s->arena, s->suspects, s->suspect_count) = (Suspect){
                    .slip = *words, .fails = ARENA_ARRAY(&s->arena, bool, s->inputs.count)};
            s->suspects[place].fails[i] = true;
        }
    }
}

/* Cases that catch every mutant which can be caught have been thought about, and are left alone. */
static bool has_weak_cases(const Strengthener *s) {
    for (size_t i = 0; i < s->suspect_count; i++)
        if (s->suspects[i].slip) return true;
    return s->whole->cases.count <= MAX_EXAMPLES;
}

typedef struct {
    size_t input, caught;
    bool tries_situation;
} Gain;

static Gain gain_of(const Strengthener *s, size_t input) {
    Gain gain = {.input = input};
    for (const Suspect *one = s->suspects; one < s->suspects + s->suspect_count; one++) {
        if (one->is_covered || !one->fails[input]) continue;
        gain.caught++;
        gain.tries_situation |= !one->source.data;
    }
    return gain;
}

/* For a known slip the simplest input is best. One for a situation is after bugs that nobody has
 * seen, and a longer one catches more of those. */
static bool is_better(const Strengthener *s, Gain gain, Gain simpler) {
    if (gain.caught != simpler.caught) return gain.caught > simpler.caught;
    size_t size = s->inputs.items[gain.input].size;
    return gain.tries_situation && size > s->inputs.items[simpler.input].size &&
           size <= SMALL_INPUT_BYTES;
}

/* Each time the input that catches most of those that are left. */
static NewCases pick_inputs(Strengthener *s) {
    NewCases picked = {ARENA_ARRAY(&s->arena, NewCase, MAX_SUGGESTIONS), 0};
    while (picked.count < MAX_SUGGESTIONS) {
        Gain best = {0};
        for (size_t i = 0; i < s->inputs.count; i++) {
            Gain gain = gain_of(s, i);
            if (is_better(s, gain, best)) best = gain;
        }
        if (!best.caught) break;
        for (Suspect *one = s->suspects; one < s->suspects + s->suspect_count; one++) {
            if (one->is_covered || !one->fails[best.input]) continue;
            one->is_covered = true;
            one->covered_by = picked.count;
        }
        picked.items[picked.count++] = s->inputs.items[best.input];
    }
    return picked;
}

typedef struct {
    const char **slips;
    size_t slip_count, situations, students;
} Haul;

/* They come after the mutants, and make one slip between them. Two are reason enough. */
static void add_situation(Strengthener *s, Haul *haul, const char *words) {
    if (haul->situations == 0)
        *APPEND(&s->arena, haul->slips, haul->slip_count) =
            arena_format(&s->arena, "a program goes wrong when %s", words);
    const char **last = &haul->slips[haul->slip_count - 1];
    if (haul->situations == 1) *last = arena_format(&s->arena, "%s, or when %s", *last, words);
    haul->situations++;
}

/* A slip is put down to the first case that catches it, and a student to every one. */
static Error mark_again(Strengthener *s, const Extension *final, Suspect *suspect, Haul *hauls) {
    if (!suspect->entry.program.compilation)
        entry_compile_answer(s->work.spec, suspect->source, &suspect->entry);
    bool fails[PROBLEM_MAX_CASES];
    size_t count = final->spec->case_count;
    Error err =
        extension_try(&s->work, final, &suspect->entry.program,
                      (TrialRules){.to = count, .most_faults = count}, fails, &s->steps_left);
    entry_free(&suspect->entry);
    for (size_t i = final->first_new; !err && i < count; i++) {
        Haul *haul = &hauls[i - final->first_new];
        if (!fails[i]) continue;
        haul->students += !suspect->slip;
        if (!suspect->slip) continue;
        *APPEND(&s->arena, haul->slips, haul->slip_count) = suspect->slip;
        break;
    }
    return err;
}

static json_t *suggestion_to_json(const NewCase *input, const Case *item, const Haul *haul) {
    json_t *slips = json_array();
    for (size_t i = 0; i < haul->slip_count; i++)
        slips = json_with_item(slips, json_repaired(text_of(haul->slips[i])));
    return json_pack("{sO so so sI}", "case", input->json, "stdout",
                     json_repaired(item->output.data ? item->output : text_of("")), "catches",
                     slips, "students", (json_int_t)haul->students);
}

/* Those for a known slip or a student come first, for a teacher who reads only a few. */
static json_t *suggestions_to_json(NewCases picked, const Extension *final, const Haul *hauls) {
    json_t *suggestions = json_array();
    for (int wants_known = 1; wants_known >= 0; wants_known--) {
        for (size_t i = 0; i < picked.count; i++) {
            const Haul *haul = &hauls[i];
            bool is_known = haul->students || haul->slip_count > (haul->situations > 0);
            if (is_known != wants_known || (!is_known && !haul->situations)) continue;
            suggestions = json_with_item(
                suggestions, suggestion_to_json(&picked.items[i],
                                                &final->spec->cases[final->first_new + i], haul));
        }
    }
    return suggestions;
}

static Error suggest(Strengthener *s, json_t **result) {
    NewCases picked = pick_inputs(s);
    Haul hauls[MAX_SUGGESTIONS] = {0};
    Extension final = {0};
    Error err = picked.count ? extend(s, picked, &final) : OK;
    s->steps_left = STEP_BUDGET;
    for (Suspect *one = s->suspects; !err && one < s->suspects + s->suspect_count; one++) {
        if (one->source.data)
            err = mark_again(s, &final, one, hauls);
        else if (one->is_covered)
            add_situation(s, &hauls[one->covered_by], one->slip);
    }
    json_t *suggestions = err ? NULL : suggestions_to_json(picked, &final, hauls);
    extension_free(&final);
    *result = json_pack("{sI sI so}", "mutants", (json_int_t)s->mutants, "caught",
                        (json_int_t)s->caught, "suggestions", suggestions);
    return err || *result ? err : ERR_NO_MEMORY;
}

static Error strengthen(Strengthener *s, const json_t *answers, json_t **result) {
    size_t room = PROBLEM_MAX_CASES - s->whole->cases.count;
    SearchOptions options = {room < MAX_INPUTS ? room : MAX_INPUTS,
                             .with_doubtful = json_array_size(answers) > 0};
    entry_compile(s->work.spec, s->work.source, &s->solution);
    Error err = extend(s, (NewCases){0}, &s->as_it_is);
    s->work.spec = s->as_it_is.spec;
    if (!err)
        err = find_new_cases(&s->work, &s->solution.program, s->whole, options, &s->arena,
                             &s->inputs);
    if (!err) err = extend(s, s->inputs, &s->with_all);
    if (!err) err = gather_suspects(s, answers);
    if (!err && has_weak_cases(s)) suspect_situations(s);
    return err ? err : suggest(s, result);
}

static void strengthener_free(Strengthener *s) {
    for (size_t i = 0; i < s->suspect_count; i++)
        entry_free(&s->suspects[i].entry);
    extension_free(&s->with_all);
    extension_free(&s->as_it_is);
    new_cases_free(&s->inputs);
    entry_free(&s->solution);
    arena_free(&s->arena);
}

/* A problem that could not be saved is refused in the same words. */
static Error check_problem(Work work, const json_t *problem) {
    json_t *prepared = NULL;
    work.details = problem;
    Error err = job_prepare(&work, &prepared);
    json_decref(prepared);
    return err;
}

Error job_strengthen(const Work *work, json_t **result) {
    const json_t *problem = json_object_get(work->details, "problem");
    Spec *written = NULL;
    *result = NULL;
    Error err = json_is_object(problem) ? spec_new(problem, &written) : ERR_MALFORMED;
    if (!err && !trim_end(written->problem.solution).size)
        err = refuse_field(work->why, "solution",
                           "the problem needs a solution, to make slips in and to give the output "
                           "of new cases");
    if (!err) err = check_problem(*work, problem);
    if (!err) {
        Strengthener s = {*work, .whole = &written->problem};
        s.work.spec = written;
        s.work.source = written->problem.solution;
        err = strengthen(&s, json_object_get(work->details, "answers"), result);
        strengthener_free(&s);
    }
    spec_free(written);
    if (!err) return OK;
    json_decref(*result);
    *result = NULL;
    return err;
}
