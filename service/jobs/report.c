#include "service/jobs/report.h"

#include "service/execution/rendering.h"

Report report_new(size_t text_limit) {
    return (Report){.object = json_object(), .text_limit = text_limit};
}

void report_add(Report *report, const char *name, json_t *value) {
    if (json_object_set_new_nocheck(report->object, name, value)) report->err = ERR_NO_MEMORY;
}

void report_verdict(Report *report, Verdict verdict) {
    report_add(report, "verdict", json_string_nocheck(verdict_name(verdict)));
}

void report_text(Report *report, const char *name, Text text) {
    report->truncated |= text.size > report->text_limit;
    report_add(report, name,
               text.data ? json_repaired(text_clip(text, report->text_limit)) : json_null());
}

void report_outcome(Report *report, const Outcome *outcome) {
    report_add(report, "steps", json_integer(outcome->steps));
    report_add(report, "memory_bytes", json_integer(outcome->memory_bytes));
    report_text(report, "stdout", outcome->output);
    report_add(report, "fatal", fatal_to_json(outcome->fatal));
}

void report_mark(Report *report, const Case *item, const Mark *mark) {
    report_text(report, "expected", item->output);
    report_add(report, "difference",
               mark->difference ? json_incref(mark->difference) : json_null());
    if (mark->feedback) report_text(report, "feedback", text_of_json(mark->feedback));
}

Error report_finish(Report *report, Error err, json_t **object) {
    if (report->truncated) report_add(report, "truncated", json_true());
    if (!err) err = report->err;
    if (err) json_decref(report->object);
    *object = err ? NULL : report->object;
    report->object = NULL;
    return err;
}
