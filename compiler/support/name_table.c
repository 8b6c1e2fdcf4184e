#include "compiler/support/name_table.h"

#include <stdint.h>
#include <string.h>

static size_t hash(const char *key) {
    uint64_t state = 14695981039346656037U; /* FNV-1a */
    for (; *key; key++)
        state = (state ^ (unsigned char)*key) * 1099511628211U;
    return state ^ state >> 32;
}

static NameEntry *find(const NameTable *table, const char *key) {
    for (size_t i = hash(key);; i++) {
        NameEntry *entry = &table->entries[i & (table->capacity - 1)];
        if (!entry->key || strcmp(entry->key, key) == 0) return entry;
    }
}

void *name_table_get(const NameTable *table, const char *key) {
    return table->count ? find(table, key)->value : NULL;
}

static void grow(NameTable *table, Arena *arena) {
    NameTable old = *table;
    table->capacity = old.capacity ? old.capacity * 2 : 16;
    table->entries = ARENA_ARRAY(arena, NameEntry, table->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key) *find(table, old.entries[i].key) = old.entries[i];
}

void name_table_put(NameTable *table, Arena *arena, const char *key, void *value) {
    if (table->count >= table->capacity / 2) grow(table, arena);
    NameEntry *entry = find(table, key);
    if (!entry->key) table->count++;
    *entry = (NameEntry){key, value};
}
