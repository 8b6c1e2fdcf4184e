/* Random numbers and today's date, both of which a test case can fix. */
#include "compiler/runtime/process/process.h"

/* SplitMix64. Stored verdicts depend on this sequence, so changing it makes them stale. */
static uint64_t next_bits(void) {
    uint64_t bits = rt_start.limits.seed += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

double rt_random(void) {
    static int64_t drawn;
    int64_t count = rt_start.limits.random_count;
    return count ? rt_start.random_values[drawn++ % count] : (double)(next_bits() >> 11) * 0x1p-53;
}

double rt_rand(double limit) {
    return limit * rt_random();
}

int64_t rt_random_between(RtLine line, int64_t low, int64_t high) {
    if (low > high) return rt_random_between(line, high, low);
    int64_t count = rt_add(line, rt_subtract(line, high, low), 1);
    return low + (int64_t)rt_rand((double)count);
}

int64_t rt_today(void) {
    return rt_setdate(rt.line, rt_start.limits.day, rt_start.limits.month, rt_start.limits.year);
}
