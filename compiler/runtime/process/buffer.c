/* Bytes that grow. */
#include "compiler/runtime/process/process.h"

#include <string.h>

void rt_buffer_free(RtBuffer *buffer) {
    if (buffer->bytes) rt_free(buffer->bytes, buffer->capacity);
    *buffer = (RtBuffer){0};
}

void rt_buffer_append(RtBuffer *buffer, const void *bytes, size_t size) {
    if (!size) return;
    if (size > buffer->capacity - buffer->size) {
        size_t capacity = buffer->size + buffer->size / 2 + size + 64;
        RtBuffer grown = {rt_allocate(capacity), buffer->size, capacity};
        if (buffer->size) memcpy(grown.bytes, buffer->bytes, buffer->size);
        rt_buffer_free(buffer);
        *buffer = grown;
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
}
