#include "service/grader/spec_cache.h"

#include <string.h>

/* Of text. Parsed, small cases take several times as much. One larger spec may be held alone. */
enum { CACHE_BYTES = 6 << 20 };

static CachedSpec remove_slot(SpecCache *cache, size_t index) {
    CachedSpec removed = cache->slots[index];
    cache->count--;
    cache->size -= removed.size;
    memmove(&cache->slots[index], &cache->slots[index + 1],
            (cache->count - index) * sizeof *cache->slots);
    return removed;
}

static const Spec *append_slot(SpecCache *cache, CachedSpec slot) {
    cache->slots[cache->count++] = slot;
    cache->size += slot.size;
    return slot.spec;
}

const Spec *spec_cache_find(SpecCache *cache, const char *hash) {
    for (size_t i = cache->count; i-- > 0;)
        if (memcmp(cache->slots[i].hash, hash, SPEC_HASH_LENGTH) == 0)
            return append_slot(cache, remove_slot(cache, i));
    return NULL;
}

Error spec_cache_add(SpecCache *cache, const char *hash, Text text, const Spec **spec) {
    if (memcmp(spec_hash(text).hex, hash, SPEC_HASH_LENGTH) != 0) return ERR_MALFORMED;
    while (cache->count == SPEC_CACHE_SLOTS ||
           (cache->count && cache->size + text.size > CACHE_BYTES))
        spec_free(remove_slot(cache, 0).spec);
    CachedSpec slot = {.size = text.size};
    memcpy(slot.hash, hash, SPEC_HASH_LENGTH);
    Error err = spec_parse(text, &slot.spec);
    if (!err) *spec = append_slot(cache, slot);
    return err;
}

void spec_cache_clear(SpecCache *cache) {
    while (cache->count)
        spec_free(remove_slot(cache, cache->count - 1).spec);
}
