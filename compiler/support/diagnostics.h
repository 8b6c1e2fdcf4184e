/* Collects a compilation's messages, and applies the rules that hold for all of them. */
#pragma once

#include "compiler/diagnostic.h"
#include "compiler/support/arena.h"

#include <stdbool.h>

/* Each stage lists its codes as ERROR(ID, "code"), WARNING(...) or DIALECT(...). A DIALECT form is
 * outside the Cambridge guide: it warns once, and is an error under `strict`. */
typedef enum {
#define ERROR(id, code) CODE_##id,
#define WARNING ERROR
#define DIALECT ERROR
#include "compiler/check/codes.def"
#include "compiler/syntax/codes.def"
#undef ERROR
#undef WARNING
#undef DIALECT
    CODE_COUNT
} DiagnosticCode;

enum { MAX_PER_SEVERITY = 20 };

/* Starts as {.arena = ..., .strict = ...}. */
typedef struct {
    Arena *arena;
    bool strict;
    bool muted;                             /* Nothing is recorded while this is set. */
    Diagnostic items[2 * MAX_PER_SEVERITY]; /* In source order. */
    size_t count;
    size_t error_count;
    Span first_use[CODE_COUNT]; /* In the student's part, shown or not. Line 0 if there is none. */
    Diagnostic *latest;         /* NULL if the last report was dropped. */
} Diagnostics;

/* Drops warnings about the teacher's code, repeats of a DIALECT form, and a second error at one
 * place. At the maximum, the messages nearest the top of the program stay. */
void report(Diagnostics *diagnostics, DiagnosticCode code, Span span, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Adds a hint to the report just made. */
void hint(Diagnostics *diagnostics, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Finds a WARNING or DIALECT code by its text, in any letter case. */
bool diagnostics_find_warning(const char *text, DiagnosticCode *code);
