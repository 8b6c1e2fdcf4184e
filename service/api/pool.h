/* Threads that do tasks in order of arrival, except that someone who is being served goes after
 * those who are not. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Pool Pool;

typedef struct Task Task;
struct Task {
    void (*run)(void *context);
    void *context;
    int64_t owner;
    Task *next;
};

Pool *pool_new(size_t thread_count);

/* Finishes the tasks that are waiting. */
void pool_free(Pool *pool);

/* `task` must last until it starts. */
void pool_add(Pool *pool, Task *task);
