/* Diagnostics and run-time errors as they are published. Each gives NULL when out of memory. */
#pragma once

#include "compiler/compiler.h"
#include "service/grading/scenario.h"

/* "prelude", "postlude", or NULL for the student's part. */
const char *part_name(SourcePart part);
const char *severity_name(Severity severity);

json_t *diagnostic_to_json(const Diagnostic *diagnostic);
json_t *diagnostics_to_json(const Compilation *compilation);

/* JSON null if there was none. */
json_t *fatal_to_json(Fatal fatal);
