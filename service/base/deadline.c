#include "service/base/deadline.h"

#include <time.h>

static struct timespec timespec_of(int64_t milliseconds) {
    return (struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000};
}

bool wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t deadline_ms) {
    struct timespec deadline = timespec_of(deadline_ms);
    return pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, &deadline) == 0;
}

void sleep_ms(int64_t milliseconds) {
    struct timespec duration = timespec_of(milliseconds);
    nanosleep(&duration, NULL);
}
