/* Some work is slow and yet costs no step: the digits of a REAL, say, or the copy that is made when
 * a shared string is appended to. If only the CPU clock bounded it, a verdict could depend on the
 * machine. So it is counted too, in the nanoseconds that a fast machine takes. */
#pragma once

#include "compiler/runtime/values/errors.h"

enum {
    RT_EFFORT_OF_COMPARING = 5,
    RT_EFFORT_OF_DIGITS = 70, /* One try at those of a REAL. */
    RT_EFFORT_OF_POWER = 80,
    RT_EFFORT_OF_TEXT = 60,     /* Making a string of any value. */
    RT_EFFORT_OF_LIBRARY = 300, /* One printf or strtod. */
};

/* Stops at rt.line. The checker's constants are bounded by their number. */
static inline void rt_exert(int64_t nanoseconds) {
#ifdef RT_HOSTED
    (void)nanoseconds;
#else
    if ((rt.effort_left -= nanoseconds) < 0) rt_out_of_effort();
#endif
}

/* What stays in the processor's cache is copied many times faster. */
static inline void rt_exert_on_copy(size_t bytes) {
    enum { CACHED_BYTES = 128 * 1024 };
    rt_exert((int64_t)(bytes > CACHED_BYTES ? bytes / 3 : bytes / 32));
}
