/* Joins one object file to the runtime, in memory.
 *
 * The runtime is a finished static executable with two spare program headers. The object's code
 * and data go after it, and the few kinds of relocation that LLVM makes for a small, static x86-64
 * program are applied. Nothing but the runtime can supply a symbol. */
#pragma once

#include "compiler/backend.h"
#include "compiler/support/name_table.h"

typedef struct {
    Arena arena;
    const char *image; /* Borrowed. */
    size_t loaded_size;
    uint64_t end_address;
    size_t program_offset; /* Of rt_program, in the file. */
    NameTable symbols;     /* To their Elf64_Sym. */
} Linker;

void linker_start(Linker *linker, const char *runtime_image);
void linker_free(Linker *linker);

/* On failure, says why in `failure`. */
bool linker_link(const Linker *linker, const char *object, bool standalone, Artifact *executable,
                 char *failure, size_t failure_size);
