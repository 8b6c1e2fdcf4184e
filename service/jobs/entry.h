/* A student's program, compiled between the teacher's code and held against the rules. */
#pragma once

#include "service/jobs/jobs.h"

typedef struct {
    Program program;
    json_t *diagnostics;
    Verdict verdict; /* A compile error, a rule violation, or accepted so far. */
} Entry;

/* Free it in any event. */
Error entry_compile(const Spec *spec, Text source, Entry *entry);
void entry_free(Entry *entry);

/* Refuses a rule that names nothing which the compiler knows. */
Error rules_validate(const Spec *spec, Refusal *why);
