/* A hash table from text to a pointer, living in an arena. */
#pragma once

#include "compiler/support/arena.h"

typedef struct {
    const char *key; /* NULL in an unused entry. */
    void *value;
} NameEntry;

/* Starts as all zero. To visit every entry, walk `entries` up to `capacity`. */
typedef struct {
    NameEntry *entries;
    size_t capacity;
    size_t count;
} NameTable;

/* NULL if the key is absent. */
void *name_table_get(const NameTable *table, const char *key);

/* Adds or replaces. The key is not copied. */
void name_table_put(NameTable *table, Arena *arena, const char *key, void *value);
