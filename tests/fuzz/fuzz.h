/* What the fuzzers share. Beyond not crashing, each checks what its reader promises. */
#pragma once

#include "service/base/buffer.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Unlike assert(), it stays in an optimised build. */
#define REQUIRE(condition) require(condition, #condition)

static inline void require(bool holds, const char *condition) {
    if (holds) return;
    fprintf(stderr, "Does not hold: %s\n", condition);
    abort();
}

static inline bool is_utf8(Text text) {
    return utf8_valid_prefix(text) == text.size;
}

/* Bad input is blamed on the input, in words that can go in a reply. */
static inline void require_fair_refusal(Error err, const Refusal *why) {
    if (!error_is_bad_input(err)) fprintf(stderr, "%s: %s\n", error_text(err), why->detail);
    REQUIRE(error_is_bad_input(err));
    REQUIRE(*why->detail && is_utf8(text_of(why->detail)));
}

/* Takes what comes before the separator, or everything if there is none. */
static inline Text take_until(Text *rest, const char *separator) {
    const char *found = memmem(rest->data, rest->size, separator, strlen(separator));
    Text taken = {rest->data, found ? (size_t)(found - rest->data) : rest->size};
    size_t used = taken.size + (found ? strlen(separator) : 0);
    *rest = (Text){rest->data + used, rest->size - used};
    return taken;
}

static inline void replace_contents(int fd, Text text) {
    REQUIRE(ftruncate(fd, 0) == 0 && lseek(fd, 0, SEEK_SET) == 0);
    REQUIRE(pwrite(fd, text.data, text.size, 0) == (ssize_t)text.size);
}
