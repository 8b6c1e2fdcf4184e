/* Syntax trees to the typed tree. */
#pragma once

#include "compiler/check/program.h"
#include "compiler/support/diagnostics.h"
#include "compiler/support/name_table.h"

typedef struct {
    Program program;         /* Fit to run only if there are no errors. */
    NameTable builtins_used; /* By the student: a builtin_family() to the Span of its first use. */
} CheckedProgram;

CheckedProgram check_program(Arena *arena, Diagnostics *diagnostics,
                             const AstProgram parts[PART_COUNT], bool ignore_main);

/* What `ignore_main` keeps of the student's main program. */
static inline bool is_definition(const AstStmt *statement) {
    return statement->kind <= AST_ROUTINE;
}

/* One name for all spellings of a built-in function, or NULL if there is none of this name. */
const char *builtin_family(const char *name);

/* Whether a routine of the student's can reach itself, and the call that sets out to. */
bool program_recurses(const Program *program, Span *call);
