/* How often each student may submit or run: a burst, and then a steady rate. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { RATE_BURST = 30 };

typedef struct RateLimit RateLimit;

/* Release it with free(). A `per_second` of 0 allows everything. */
RateLimit *rate_limit_new(int64_t per_second);

/* Counts one request, if it is allowed. The student's letter case is ignored. */
bool rate_limit_allows(RateLimit *limit, const char *course, const char *student);
