/* Deciding whether a run passes its case. */
#pragma once

#include "service/grading/compare.h"
#include "service/jobs/jobs.h"

/* Marks the cases of one job. Start with only `work` set. */
typedef struct {
    const Work *work;
    Program checker; /* The teacher's, compiled when it is first needed. */
} Marker;

void marker_free(Marker *marker);

/* Each JSON member is NULL if there is nothing to say. */
typedef struct {
    Verdict verdict;
    json_t *difference;
    json_t *feedback; /* From the teacher's checker. */
    json_t *error;    /* Why that checker failed, with VERDICT_INTERNAL_ERROR. */
} Mark;

/* Free the mark in any event. */
Error mark_outcome(Marker *marker, const Case *item, const Outcome *outcome, Mark *mark);
void mark_free(Mark *mark);

/* Fails the mark. `file` is absent for the standard output. */
Error mark_wrong(Mark *mark, const Difference *difference, Text file);

/* The mode "program": asks the teacher's checker about one output or file. */
Error consult_checker(Marker *marker, const Case *item, Text expected, Text actual, Text file,
                      Mark *mark);
Program checker_compile(const Spec *spec);
