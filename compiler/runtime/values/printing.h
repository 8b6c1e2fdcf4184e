/* Values as the text that OUTPUT shows, or as the JSON of a random file. */
#pragma once

#include "compiler/runtime/state.h"

typedef struct RtPrinter {
    void (*write)(struct RtPrinter *printer, const char *bytes, size_t size);
    RtString *string; /* For the use of `write`. */
    bool as_json;
    int depth;
} RtPrinter;

void rt_print(RtPrinter *printer, RtWord value, const RtType *type);

RtString *rt_json_of(RtWord value, const RtType *type);

/* Objects may refer to each other in a ring, so records in files nest no deeper than this. */
enum { RT_MAX_JSON_DEPTH = 256 };
