/* Waiting on a condition variable for a limited time. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

/* False once monotonic_ms() has reached `deadline_ms`. */
bool wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t deadline_ms);

void sleep_ms(int64_t milliseconds);
