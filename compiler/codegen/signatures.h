/* How the runtime's functions are called, as its own bitcode says. */
#pragma once

#include "compiler/check/program.h"

#include <llvm-c/Core.h>

typedef enum { WORD_NONE, WORD_LINE, WORD_INTEGER, WORD_REAL, WORD_ADDRESS, WORD_KINDS } WordKind;

enum { MAX_PRIMITIVE_PARAMETERS = 6 };

typedef struct {
    const char *name;
    WordKind result;
    WordKind parameters[MAX_PRIMITIVE_PARAMETERS];
    unsigned count;
} Signature;

/* A module of the runtime's fast paths and of declarations of the rest. NULL if it is damaged. */
LLVMModuleRef runtime_bitcode(LLVMContextRef context);

bool read_signatures(Signature signatures[PRIMITIVE_COUNT]);
