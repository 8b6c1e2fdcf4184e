/* Grading a submission on every case, and checking one without running it. */
#include "service/jobs/entry.h"
#include "service/jobs/report.h"

enum { KEPT_OF_A_TEXT = 4 * 1024, KEPT_IN_ALL = 512 * 1024, TEXTS_IN_A_CASE = 3 };

typedef struct {
    Marker marker;
    Entry entry;
    json_t *cases;
    Verdict verdict;
    double score;
    json_t *error; /* The first failure of the teacher's checker. */
} Grading;

/* Equal shares: if one case could use up another's, a hidden input would show in a visible case. */
static size_t kept_of_each_text(const Spec *spec) {
    size_t share = KEPT_IN_ALL / (TEXTS_IN_A_CASE * spec->case_count);
    return share < KEPT_OF_A_TEXT ? share : KEPT_OF_A_TEXT;
}

static Error record_case(Grading *grading, const Case *item, const Outcome *outcome,
                         const Mark *mark) {
    if (mark->verdict == VERDICT_ACCEPTED) grading->score += item->weight;
    if (grading->verdict == VERDICT_ACCEPTED || mark->error) grading->verdict = mark->verdict;
    if (!grading->error) grading->error = json_incref(mark->error);

    Report report = report_new(kept_of_each_text(grading->marker.work->spec));
    report_add(&report, "name", json_string(item->name));
    report_add(&report, "hidden", json_boolean(item->hidden));
    report_add(&report, "weight", json_plain_number(item->weight));
    report_verdict(&report, mark->verdict);
    report_text(&report, "stdin", item->scenario.input);
    report_outcome(&report, outcome);
    report_mark(&report, item, mark);
    json_t *object = NULL;
    Error err = report_finish(&report, OK, &object);
    return err || json_array_append_new(grading->cases, object) ? ERR_NO_MEMORY : OK;
}

static Error grade_case(Grading *grading, const Case *item) {
    const Work *work = grading->marker.work;
    Outcome outcome;
    Mark mark = {0};
    Error err = program_run(work->engine, &grading->entry.program, &item->scenario,
                            work->spec->limits, RUN_CAPTURED, &outcome, work->why);
    if (!err) err = mark_outcome(&grading->marker, item, &outcome, &mark);
    if (!err) err = record_case(grading, item, &outcome, &mark);
    mark_free(&mark);
    outcome_free(&outcome);
    return err;
}

Error job_grade(const Work *work, json_t **result) {
    const Spec *spec = work->spec;
    Grading grading = {.marker = {.work = work}, .cases = json_array()};
    Error err = entry_compile(spec, work->source, &grading.entry);
    grading.verdict = grading.entry.verdict;
    double max_score = 0;
    for (size_t i = 0; !err && i < spec->case_count; i++) {
        max_score += spec->cases[i].weight;
        if (grading.entry.verdict == VERDICT_ACCEPTED) err = grade_case(&grading, &spec->cases[i]);
    }
    Report report = report_new(0);
    report_verdict(&report, grading.verdict);
    report_add(&report, "score",
               grading.error ? json_null() : json_plain_number(score_rounded(grading.score)));
    report_add(&report, "max_score", json_plain_number(score_rounded(max_score)));
    if (grading.error) report_add(&report, "error", grading.error);
    report_add(&report, "diagnostics", json_incref(grading.entry.diagnostics));
    report_add(&report, "cases", grading.cases);
    entry_free(&grading.entry);
    marker_free(&grading.marker);
    return report_finish(&report, err, result);
}

Error job_check(const Work *work, json_t **result) {
    Entry entry;
    Error err = entry_compile(work->spec, work->source, &entry);
    Report report = report_new(0);
    report_add(&report, "diagnostics", json_incref(entry.diagnostics));
    entry_free(&entry);
    return report_finish(&report, err, result);
}
