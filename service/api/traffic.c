#include "service/api/traffic.h"

const int latency_bounds_ms[LATENCY_BOUNDS] = {5,   10,   25,   50,   100,  250,
                                               500, 1000, 2500, 5000, 10000};

void traffic_count(Traffic *traffic, unsigned status, bool is_submission, int64_t ms) {
    if (!status || status >= HTTP_STATUS_LIMIT) return; /* The client left before any answer. */
    traffic->by_status[status]++;
    Latencies *latencies = is_submission ? &traffic->submissions : &traffic->others;
    latencies->count++;
    latencies->total_ms += (uint64_t)ms;
    for (int i = 0; i < LATENCY_BOUNDS; i++)
        latencies->within[i] += ms <= latency_bounds_ms[i];
}
