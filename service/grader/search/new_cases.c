#include "service/grader/search/new_cases.h"

#include "service/base/scan.h"
#include "service/grader/compare/provenance.h"
#include "service/grader/execution/batch.h"

#include <ctype.h>
#include <string.h>

enum { MOST_OUTPUT_BYTES = 4096, MAX_CASES_COPIED = 40 };

/* Outside the mode "answers", a teacher who states the output often states only part of it, such as
 * 5 for "The mean is 5". A new case must leave out the same, or it would fail right answers. */
typedef struct {
    bool is_values, drops_any;
    bool *is_printed, *is_dropped; /* By item. */
} Manner;

static json_t *files_to_json(FileSet files) {
    json_t *object = json_object();
    for (size_t i = 0; object && i < files.count; i++) {
        const NamedFile *file = &files.items[i];
        if (!json_object_setn_new(object, file->name.data, file->name.size,
                                  json_repaired(file->contents)))
            continue;
        json_decref(object);
        return NULL;
    }
    return object;
}

/* Takes over both. */
static json_t *with_member(json_t *object, const char *name, json_t *value) {
    if (json_object_set_new(object, name, value) == 0) return object;
    json_decref(object);
    return NULL;
}

json_t *with_inputs(json_t *object, const Scenario *scenario) {
    object = with_member(object, "stdin", json_repaired(scenario->input));
    if (scenario->setup.data) object = with_member(object, "setup", json_repaired(scenario->setup));
    if (scenario->files.count)
        object = with_member(object, "files", files_to_json(scenario->files));
    if (!scenario->random_count) return object;
    json_t *random = json_array();
    for (size_t i = 0; i < scenario->random_count; i++)
        random = json_with_item(random, json_real(scenario->random[i]));
    return with_member(object, "random", random);
}

static Text without_marks(Text text) {
    while (text.size && (ispunct((unsigned char)*text.data) || is_whitespace(*text.data)))
        text = (Text){text.data + 1, text.size - 1};
    while (text.size && (ispunct((unsigned char)text.data[text.size - 1]) ||
                         is_whitespace(text.data[text.size - 1])))
        text.size--;
    return text;
}

static bool states(Text stated, Text piece) {
    for (size_t at = 0; at + piece.size <= stated.size; at++)
        if (equal_when_folded((Text){stated.data + at, piece.size}, piece, FOLD_ASCII)) return true;
    return false;
}

static void learn_manner(Manner *manner, const Outcome *outcome, Text stated) {
    const char *next = outcome->output.data;
    if (outcome->output.size > MOST_OUTPUT_BYTES || stated.size > MOST_OUTPUT_BYTES) return;
    for (size_t i = 0; i < outcome->event_count; i++) {
        const RtEvent *event = &outcome->events[i];
        if (event->item < 0) continue;
        const OutputItem *item = &outcome->items.items[event->item];
        Text piece = without_marks((Text){next, event->size});
        next += event->size;
        manner->is_printed[event->item] = true;
        /* A worked-out number may be stated to fewer places. */
        if ((item->has_numbers && !item->may_echo && !item->is_counter && !item->is_constant) ||
            states(stated, piece))
            continue;
        manner->is_dropped[manner->is_values ? (size_t)event->item : item->statement] = true;
        manner->drops_any |= !item->is_prompt;
    }
}

static Error read_manner(const Work *work, CompiledProgram *solution, const Problem *whole,
                         Manner *manner) {
    Error err = OK;
    size_t copied = 0;
    for (size_t i = 0; !err && i < whole->cases.count && copied < MAX_CASES_COPIED; i++) {
        const ProblemCase *item = &whole->cases.items[i];
        if (!item->output.data) continue;
        copied++;
        Outcome outcome;
        err = program_run(work->engine, solution, &work->spec->cases[i].scenario,
                          work->spec->limits, RUN_CAPTURED, &outcome, work->why);
        if (!err) learn_manner(manner, &outcome, item->output);
        outcome_free(&outcome);
    }
    return err;
}

/* Wording that no case has shown is dropped if it is a prompt, or only labels a value. */
static bool is_dropped(const Manner *manner, const Outcome *outcome, size_t at) {
    size_t number = (size_t)outcome->events[at].item;
    const OutputItem *item = &outcome->items.items[number];
    if (item->is_prompt || manner->is_dropped[manner->is_values ? number : item->statement])
        return true;
    if (manner->is_printed[number] || !item->is_constant) return false;
    bool is_alone = item->ends_line && item->statement == number;
    if (!is_alone) return manner->is_values;
    return !item->in_input_branch && at + 1 < outcome->event_count &&
           outcome->events[at + 1].item < 0;
}

static Text stated_output(const Manner *manner, const Outcome *outcome, Arena *arena) {
    char *text = arena_allocate(arena, outcome->output.size + 1), *end = text;
    const char *next = outcome->output.data;
    for (size_t i = 0; i < outcome->event_count; i++) {
        RtEvent event = outcome->events[i];
        if (event.item < 0) continue;
        if (!is_dropped(manner, outcome, i))
            end = mempcpy(end, next, event.size);
        else if (event.size && end > text && end[-1] != '\n')
            *end++ = outcome->items.items[event.item].ends_line ? '\n' : ' ';
        next += event.size;
    }
    return (Text){text, (size_t)(end - text)};
}

static bool is_storable(Text text) {
    return !text.size || (!memchr(text.data, 0, text.size) && utf8_valid_prefix(text) == text.size);
}

/* A case that expects nothing is passed by an empty program. */
static bool is_worth_marking(const Outcome *outcome, const Case *model) {
    if (outcome->ending != VERDICT_ACCEPTED || outcome->output.size > MOST_OUTPUT_BYTES ||
        !is_storable(outcome->output))
        return false;
    for (size_t i = 0; i < outcome->files.count; i++) {
        NamedFile file = outcome->files.items[i];
        if (!is_storable(file.contents) || !file_set_find(model->files, file.name).data)
            return false;
    }
    return outcome->files.count || prints_any(outcome, may_vary);
}

static size_t size_of(const Scenario *scenario) {
    size_t size = scenario->input.size + scenario->setup.size;
    for (size_t i = 0; i < scenario->files.count; i++)
        size += scenario->files.items[i].contents.size;
    return size;
}

static json_t *case_json(const FoundInput *input, const ProblemCase *model, const Outcome *outcome,
                         Text stated) {
    json_t *json = with_inputs(json_pack("{sb}", "hidden", true), &input->scenario);
    if (model->inputs.seed != UNSET)
        json = with_member(json, "seed", json_integer(model->inputs.seed));
    if (model->inputs.today.data)
        json = with_member(json, "today", json_repaired(model->inputs.today));
    if (stated.data) json = with_member(json, "stdout", json_repaired(stated));
    if (model->expected_files.count && outcome->files.count)
        json = with_member(json, "expect_files", files_to_json(outcome->files));
    return json;
}

Error find_new_cases(const Work *work, CompiledProgram *solution, const Problem *whole,
                     SearchOptions options, Arena *arena, NewCases *cases) {
    size_t items = compilation_output_items(solution->compilation).count + 1;
    Manner manner = {whole->checker.mode == COMPARE_VALUES,
                     .is_printed = ARENA_ARRAY(arena, bool, items),
                     .is_dropped = ARENA_ARRAY(arena, bool, items)};
    FoundInputs found;
    Error err = search_inputs(work, whole, options, arena, &found);
    if (!err && whole->checker.mode != COMPARE_ANSWERS && whole->checker.mode < COMPARE_EXACT)
        err = read_manner(work, solution, whole, &manner);
    *cases = (NewCases){ARENA_ARRAY(arena, NewCase, found.count + 1), 0};
    Scenario *scenarios = ARENA_ARRAY(arena, Scenario, found.count + 1);
    for (size_t i = 0; i < found.count; i++)
        scenarios[i] = found.items[i].scenario;
    Batch batch = batch_new(work->engine, solution, scenarios, found.count, work->spec->limits);
    for (const FoundInput *input = found.items; !err && input < found.items + found.count;
         input++) {
        Outcome outcome;
        err = batch_next(&batch, &outcome, work->why);
        Text stated =
            !err && manner.drops_any ? stated_output(&manner, &outcome, arena) : (Text){0};
        if (!err && is_worth_marking(&outcome, input->model) &&
            (!stated.data || trim(stated).size)) {
            const ProblemCase *model = &whole->cases.items[input->model - work->spec->cases];
            json_t *json = case_json(input, model, &outcome, stated);
            cases->items[cases->count++] =
                (NewCase){json, input->is_doubtful, input->untried, size_of(&input->scenario)};
            if (!json) err = ERR_NO_MEMORY;
        }
        outcome_free(&outcome);
    }
    batch_free(&batch);
    return err;
}

void new_cases_free(NewCases *cases) {
    while (cases->count)
        json_decref(cases->items[--cases->count].json);
}
