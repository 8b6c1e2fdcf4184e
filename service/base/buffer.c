#include "service/base/buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Buffer buffer_new(size_t limit) {
    return (Buffer){.limit = limit};
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = buffer_new(buffer->limit);
}

Error buffer_reserve(Buffer *buffer, size_t extra) {
    if (extra > buffer->limit - buffer->size) return ERR_TOO_LARGE; /* The sum could wrap. */
    size_t needed = buffer->size + extra + 1;
    if (needed <= buffer->capacity) return OK;
    size_t capacity = buffer->capacity ? buffer->capacity * 2 : 256;
    if (capacity < needed) capacity = needed;
    char *data = realloc(buffer->data, capacity);
    if (!data) return ERR_NO_MEMORY;
    data[buffer->size] = '\0';
    buffer->data = data;
    buffer->capacity = capacity;
    return OK;
}

void buffer_resize(Buffer *buffer, size_t size) {
    buffer->size = size;
    if (buffer->data) buffer->data[size] = '\0';
}

Error buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    Error err = buffer_reserve(buffer, size);
    if (err) return err;
    if (size) memcpy(buffer->data + buffer->size, bytes, size);
    buffer_resize(buffer, buffer->size + size);
    return OK;
}

Error buffer_append_string(Buffer *buffer, const char *string) {
    return buffer_append(buffer, string, strlen(string));
}

Error buffer_printf(Buffer *buffer, const char *format, ...) {
    char *formatted = NULL;
    va_list arguments;
    va_start(arguments, format);
    int size = vasprintf(&formatted, format, arguments);
    va_end(arguments);
    if (size < 0) return ERR_NO_MEMORY;
    Error err = buffer_append(buffer, formatted, (size_t)size);
    free(formatted);
    return err;
}

typedef struct {
    Buffer *buffer;
    Error err;
} Dump;

static int append_piece(const char *bytes, size_t size, void *context) {
    Dump *dump = context;
    if (!dump->err) dump->err = buffer_append(dump->buffer, bytes, size);
    return dump->err ? -1 : 0;
}

Error buffer_append_json(Buffer *buffer, const json_t *value, size_t flags) {
    size_t before = buffer->size;
    Dump dump = {buffer, OK};
    if (json_dump_callback(value, append_piece, &dump, flags | JSON_ENCODE_ANY) == 0) return OK;
    buffer_resize(buffer, before);
    return dump.err ? dump.err : ERR_NO_MEMORY;
}

Text buffer_text(const Buffer *buffer) {
    return (Text){buffer->data ? buffer->data : "", buffer->size};
}

static Error append_to_end(Buffer *buffer, int fd) {
    for (;;) {
        char block[16384];
        ssize_t size = read(fd, block, sizeof block);
        if (size == 0) return OK;
        if (size < 0 && errno == EINTR) continue;
        Error err = size < 0 ? ERR_IO : buffer_append(buffer, block, (size_t)size);
        if (err) return err;
    }
}

Error buffer_read_file(Buffer *buffer, const char *path, Refusal *why) {
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    Error err = fd < 0 ? ERR_NOT_FOUND : append_to_end(buffer, fd);
    if (err == ERR_TOO_LARGE)
        refusal_set(why, err, "%s is larger than the limit of %zu KiB", path, buffer->limit / 1024);
    else if (err)
        refusal_set(why, err, "cannot read %s: %s", path, strerror(errno));
    if (fd >= 0) close(fd);
    return err;
}
