/* What the compiler tells a student about a program. */
#pragma once

#include <stdint.h>

/* A graded program is the student's text between two optional pieces of the teacher's. */
typedef enum { PART_STUDENT, PART_PRELUDE, PART_POSTLUDE, PART_COUNT } SourcePart;

/* A stretch of one line. Lines and columns count from 1 within the part; columns and lengths are
 * in characters. */
typedef struct {
    SourcePart part;
    int32_t line;
    int32_t column;
    int32_t length;
} Span;

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* All text is valid UTF-8. */
typedef struct {
    Severity severity;
    const char *code; /* Stable, such as "undeclared-variable". */
    Span span;
    const char *message;
    const char *hint; /* NULL if there is none. */
} Diagnostic;
