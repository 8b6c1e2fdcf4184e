#include "service/base/log.h"

#include "service/base/buffer.h"
#include "service/base/timestamp.h"

#include <stdarg.h>
#include <stdio.h>

enum { MAX_LINE_BYTES = 64 * 1024, MAX_MESSAGE_BYTES = 2048 };

void log_event(LogLevel level, const char *event, json_t *fields) {
    static const char *const level_names[] = {"info", "warning", "error"};
    TimestampText now = timestamp_format(timestamp_now());
    json_t *entry =
        json_pack("{ss ss ss}", "time", now.text, "level", level_names[level], "event", event);
    json_object_update_new(entry, fields);
    Buffer line = buffer_new(MAX_LINE_BYTES);
    if (!buffer_append_json(&line, entry, JSON_WIRE) && !buffer_append_string(&line, "\n"))
        fwrite(line.data, 1, line.size, stderr);
    buffer_free(&line);
    json_decref(entry);
}

void log_message(LogLevel level, const char *event, const char *format, ...) {
    char message[MAX_MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    log_event(level, event, json_pack("{so}", "message", json_repaired(text_of(message))));
}
