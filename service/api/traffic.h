/* Counts of the requests that have been answered. Only the HTTP thread uses them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { HTTP_STATUS_LIMIT = 600, LATENCY_BOUNDS = 11 };

extern const int latency_bounds_ms[LATENCY_BOUNDS];

typedef struct {
    uint64_t within[LATENCY_BOUNDS]; /* Each includes those before it. */
    uint64_t count, total_ms;
} Latencies;

typedef struct {
    uint64_t by_status[HTTP_STATUS_LIMIT];
    Latencies submissions, others;
} Traffic;

void traffic_count(Traffic *traffic, unsigned status, bool is_submission, int64_t ms);
