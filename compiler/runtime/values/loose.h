/* Loose values: scalars that carry their type. A small INTEGER lies in the word itself, and
 * anything else in a box. A CHAR is kept as a STRING. */
#pragma once

#include "compiler/runtime/state.h"

typedef struct {
    const RtType *type;
    RtWord value; /* Borrowed from the box. */
} RtTyped;

static inline RtTyped rt_loose_open(RtBox *loose) {
    if (rt_is_block(loose)) return (RtTyped){loose->content, loose->value};
    return (RtTyped){&rt_types[RT_INTEGER], {.integer = (intptr_t)loose >> 1}};
}

/* A number that remembers its text if the text is one, or else the text. */
RtBox *rt_loose_of_typed_text(RtString *text);

typedef enum { RT_LOOSE_ADD, RT_LOOSE_SUBTRACT, RT_LOOSE_MULTIPLY } RtLooseOperation;

/* The slow halves of functions in inline.c. */
RtBox *rt_any_loose_arithmetic(RtLine line, RtLooseOperation operation, RtBox *a, RtBox *b);
int64_t rt_any_loose_order(RtLine line, RtBox *a, RtBox *b);
int64_t rt_any_loose_div(RtLine line, RtBox *a, RtBox *b, const char *name);
RtBox *rt_any_loose_mod(RtLine line, RtBox *a, RtBox *b, const char *name);
