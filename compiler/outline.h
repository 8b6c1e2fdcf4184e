/* A program's syntax tree as a flat run of symbols, for finding similar programs. Comments,
 * layout, spellings, the names that a student chose and the wording of strings leave no trace. */
#pragma once

#include "compiler/compiler.h"

#include <stdint.h>

typedef struct {
    uint32_t symbol;
    int32_t line;
} OutlineItem;

/* The caller frees `items` with free(). */
typedef struct {
    OutlineItem *items;
    size_t count;
} Outline;

/* Outlines as much as can be parsed. Needs no LLVM, and may run on any thread. */
Outline outline_of_source(SourceBytes source);
