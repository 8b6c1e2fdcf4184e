/* The mode "program", in which the teacher's own pseudocode judges the output. */
#include "service/jobs/marking.h"

#include <stdio.h>

enum { FEEDBACK_BYTES = 1024, LEAST_CHECKER_STEPS = 100000000 };

Program checker_compile(const Spec *spec) {
    return program_new(&(CompileRequest){.parts[PART_STUDENT] = source_of(spec->checker.source)});
}

static bool says_pass(Text line) {
    size_t at = 0;
    return text_equal(take_token(line, &at), text_of("PASS")) && !take_token(line, &at).data;
}

static bool any_line_says_pass(Text text) {
    size_t at = 0;
    for (Text line; (line = take_line(text, &at)).data;)
        if (says_pass(line)) return true;
    return false;
}

/* PASS may be on any line. But if the student printed PASS too, a later line could be feedback
 * that quotes them, so then only the first line counts. */
static Error read_ruling(Text printed, Text actual, Text file, Mark *mark) {
    bool may_be_quoted = any_line_says_pass(actual), passed = false;
    Buffer rest = buffer_new(printed.size + 1);
    Error err = OK;
    size_t at = 0;
    for (Text line; !err && (line = take_line(printed, &at)).data;) {
        if (says_pass(line) && !(may_be_quoted && trim_end(buffer_text(&rest)).size))
            passed = true;
        else if (!(err = buffer_append(&rest, line.data, line.size)))
            err = buffer_append_string(&rest, "\n");
    }
    Text feedback = text_clip(trim_end(buffer_text(&rest)), FEEDBACK_BYTES);
    if (feedback.size) {
        json_decref(mark->feedback);
        mark->feedback = json_repaired(feedback);
    }
    Difference difference = {.line = 1};
    Text hint = text_clip(feedback, HINT_BYTES - 1);
    snprintf(difference.hint, HINT_BYTES, "%.*s", (int)hint.size, hint.data);
    if (!err && !passed) err = mark_wrong(mark, &difference, file);
    buffer_free(&rest);
    return err;
}

static Error blame_checker(const Case *item, Fatal fatal, Mark *mark) {
    Refusal text;
    refusal_set(&text, ERR_INVALID, "checker.source failed on case '%s', at line %d: %.*s",
                item->name, (int)fatal.line, (int)fatal.message.size,
                fatal.message.data ? fatal.message.data : "");
    mark->verdict = VERDICT_INTERNAL_ERROR;
    mark->error = json_string(text.detail);
    return mark->error ? OK : ERR_NO_MEMORY;
}

Error consult_checker(Marker *marker, const Case *item, Text expected, Text actual, Text file,
                      Mark *mark) {
    const Work *work = marker->work;
    if (!marker->checker.compilation) marker->checker = checker_compile(work->spec);
    if (compilation_has_errors(marker->checker.compilation))
        return blame_checker(item, (Fatal){.line = 1, .message = text_of("it does not compile")},
                             mark);

    NamedFile files[] = {{text_of("input"), item->scenario.input},
                         {text_of("output"), actual},
                         {text_of("expected"), expected}};
    Scenario scenario = {.files = {files, sizeof files / sizeof *files},
                         .seed = item->scenario.seed,
                         .today = item->scenario.today};
    /* A tight limit that is meant for the student must not stop the checker. */
    Limits limits = {work->spec->limits.steps, (int64_t)MAX_MEMORY_MIB << 20, MAX_OUTPUT_KIB << 10};
    if (limits.steps < LEAST_CHECKER_STEPS) limits.steps = LEAST_CHECKER_STEPS;
    Outcome outcome;
    Error err = program_run(work->engine, &marker->checker, &scenario, limits, RUN_CAPTURED,
                            &outcome, work->why);
    if (!err)
        err = outcome.ending == VERDICT_ACCEPTED ? read_ruling(outcome.output, actual, file, mark)
                                                 : blame_checker(item, outcome.fatal, mark);
    outcome_free(&outcome);
    return err;
}
