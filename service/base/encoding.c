#include "service/base/encoding.h"

#include <iconv.h>
#include <stdint.h>
#include <string.h>

static bool starts_with(Text text, const char *prefix) {
    return text.size >= strlen(prefix) && memcmp(text.data, prefix, strlen(prefix)) == 0;
}

static Error append_converted(Buffer *buffer, Text bytes, const char *encoding) {
    size_t room = 3 * bytes.size; /* No byte of either encoding grows by more. */
    Error err = buffer_reserve(buffer, room);
    if (err) return err;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return ERR_INTERNAL;
    char *in = (char *)bytes.data, *out = buffer->data + buffer->size;
    if (iconv(converter, &in, &bytes.size, &out, &room) == (size_t)-1) err = ERR_MALFORMED;
    buffer_resize(buffer, err ? buffer->size : (size_t)(out - buffer->data));
    iconv_close(converter);
    return err;
}

Error buffer_append_decoded(Buffer *buffer, Text bytes) {
    if (starts_with(bytes, "\xFF\xFE") || starts_with(bytes, "\xFE\xFF"))
        return append_converted(buffer, bytes, "UTF-16");
    bytes = text_without_bom(bytes);
    if (utf8_valid_prefix(bytes) == bytes.size)
        return buffer_append(buffer, bytes.data, bytes.size);
    return append_converted(buffer, bytes, "WINDOWS-1252");
}

json_t *json_decoded(Text bytes) {
    Buffer decoded = buffer_new(3 * bytes.size);
    bool known = buffer_append_decoded(&decoded, bytes) == OK;
    json_t *string = json_repaired(known ? buffer_text(&decoded) : bytes);
    buffer_free(&decoded);
    return string;
}
