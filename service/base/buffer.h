/* A growing run of bytes with a cap. Everything that comes from outside passes through one. */
#pragma once

#include "service/base/error.h"
#include "service/base/text.h"

/* Once it holds anything, `data` is followed by a NUL that `size` does not count. */
typedef struct {
    char *data;
    size_t size;
    size_t capacity;
    size_t limit;
} Buffer;

/* Allocates nothing. */
Buffer buffer_new(size_t limit);

/* Leaves it empty and usable, with the same limit. */
void buffer_free(Buffer *buffer);

/* These give ERR_TOO_LARGE past the limit, and change nothing when they fail. */
Error buffer_append(Buffer *buffer, const void *bytes, size_t size);
Error buffer_append_string(Buffer *buffer, const char *string);
Error buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
Error buffer_append_json(Buffer *buffer, const json_t *value, size_t flags);

/* Makes room for `extra` bytes at data + size. Write them, then call buffer_resize(). */
Error buffer_reserve(Buffer *buffer, size_t extra);
void buffer_resize(Buffer *buffer, size_t size);

/* Never absent: an empty buffer gives "". */
Text buffer_text(const Buffer *buffer);

/* Appends a whole file. The refusal names the path. */
Error buffer_read_file(Buffer *buffer, const char *path, Refusal *why);
