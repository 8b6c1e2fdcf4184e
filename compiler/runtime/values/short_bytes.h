/* Copying and comparing bytes. Most strings are a word or two long, and for those musl's memcpy
 * spends longer on starting than on copying. Its memcmp takes one byte at a time. */
#pragma once

#include <stdint.h>
#include <string.h>

static inline void rt_copy_bytes(char *to, const char *from, size_t size) {
    enum { WIDE = 8, NARROW = 4, MOST_BY_HAND = 128 };
    if (size > MOST_BY_HAND) {
        memcpy(to, from, size);
    } else if (size >= WIDE) {
        for (size_t at = 0; at + WIDE < size; at += WIDE)
            memcpy(to + at, from + at, WIDE);
        memcpy(to + size - WIDE, from + size - WIDE, WIDE);
    } else if (size >= NARROW) {
        memcpy(to, from, NARROW);
        memcpy(to + size - NARROW, from + size - NARROW, NARROW);
    } else if (size) {
        to[0] = from[0];
        to[size / 2] = from[size / 2];
        to[size - 1] = from[size - 1];
    }
}

/* As memcmp. */
static inline int rt_compare_bytes(const char *a, const char *b, size_t size) {
    size_t at = 0;
    for (uint64_t x, y; at + sizeof x <= size; at += sizeof x) {
        memcpy(&x, a + at, sizeof x);
        memcpy(&y, b + at, sizeof y);
        if (x != y) break;
    }
    while (at < size && a[at] == b[at])
        at++;
    return at == size ? 0 : (unsigned char)a[at] - (unsigned char)b[at];
}
