/* Writing a run into a result. The first failure sticks, so callers check once at the end. */
#pragma once

#include "service/jobs/marking.h"

typedef struct {
    json_t *object;
    size_t text_limit; /* Bytes kept of each text. */
    bool truncated;
    Error err;
} Report;

Report report_new(size_t text_limit);

/* Takes over the value. */
void report_add(Report *report, const char *name, json_t *value);
void report_verdict(Report *report, Verdict verdict);

/* An absent text is null. */
void report_text(Report *report, const char *name, Text text);

/* "steps", "memory_bytes", "stdout" and "fatal". */
void report_outcome(Report *report, const Outcome *outcome);

/* "expected", "difference" and any "feedback". */
void report_mark(Report *report, const Case *item, const Mark *mark);

/* Adds "truncated" if a text was cut. Gives the object, unless `err` or the report has failed. */
Error report_finish(Report *report, Error err, json_t **object);
