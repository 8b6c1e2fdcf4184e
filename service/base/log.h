/* The service's log: one JSON object a line on stderr, written whole so that threads do not mix. */
#pragma once

#include <jansson.h>

typedef enum { LOG_LEVEL_INFO, LOG_LEVEL_WARNING, LOG_LEVEL_ERROR } LogLevel;

/* Writes "time", "level" and "event", then the members of `fields`, which it takes over. */
void log_event(LogLevel level, const char *event, json_t *fields);

/* The same with one field, "message". */
void log_message(LogLevel level, const char *event, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
