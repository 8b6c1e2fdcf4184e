/* Memory that is freed all at once, so that the compiler's error paths free nothing. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

typedef struct ArenaChunk ArenaChunk;

/* Starts as all zero. */
typedef struct {
    ArenaChunk *chunks;
    char *next;
    size_t left;
} Arena;

void arena_free(Arena *arena);

/* Zeroed. Aborts if the machine has no memory left. */
void *arena_allocate(Arena *arena, size_t size) __attribute__((returns_nonnull));

#define ARENA_NEW(arena, Type) ((Type *)arena_allocate(arena, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_allocate(arena, sizeof(Type) * (count)))

/* Both add a terminating NUL. */
char *arena_copy(Arena *arena, const char *bytes, size_t size);
char *arena_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
char *arena_vformat(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* Walks a list that is linked through `next`. */
#define FOR_EACH(item, first) \
    for (__typeof__ (&*(first))(item) = (first); (item); (item) = (item)->next)
