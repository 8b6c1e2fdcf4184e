/* How the service's functions fail. A student's mistake is a result, never an Error. */
#pragma once

#include <stdbool.h>

typedef enum {
    OK,
    ERR_MALFORMED, /* Input that cannot be parsed. */
    ERR_INVALID,   /* Input that parses, but holds a value that is not allowed. */
    ERR_TOO_LARGE,
    ERR_NOT_FOUND,
    ERR_CONFLICT,
    ERR_BUSY, /* Worth trying again soon. */
    ERR_IO,
    ERR_NO_MEMORY,
    ERR_INTERNAL,
} Error;

enum { REFUSAL_DETAIL_BYTES = 768 };

/* Why something failed, as valid UTF-8 that a person can act on. */
typedef struct {
    Error cause;
    char detail[REFUSAL_DETAIL_BYTES];
} Refusal;

/* Fills in `why`, unless it is NULL. The arguments may include why->detail. */
void refusal_set(Refusal *why, Error cause, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The same, as an expression whose value is `cause`. A macro lets the analyser see that value. */
#define refuse(why, cause, ...) (refusal_set(why, cause, __VA_ARGS__), (Error)(cause))

/* A few general words, for an Error that came with no Refusal. */
const char *error_text(Error error);

/* True where the input is to blame, so that trying again would not help. */
bool error_is_bad_input(Error error);
