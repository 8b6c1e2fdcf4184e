#include "service/base/error.h"

#include "service/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void refusal_set(Refusal *why, Error cause, const char *format, ...) {
    if (!why) return;
    char detail[REFUSAL_DETAIL_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    size_t size = strlen(detail);
    for (size_t at = 0; (at += utf8_valid_prefix((Text){detail + at, size - at})) < size;)
        detail[at] = '?';
    why->cause = cause;
    memcpy(why->detail, detail, size + 1);
}

const char *error_text(Error error) {
    switch (error) {
    case OK: return "no error";
    case ERR_MALFORMED: return "the input is malformed";
    case ERR_INVALID: return "a value is not allowed";
    case ERR_TOO_LARGE: return "too large";
    case ERR_NOT_FOUND: return "not found";
    case ERR_CONFLICT: return "it conflicts with what is stored";
    case ERR_BUSY: return "busy";
    case ERR_IO: return "reading or writing failed";
    case ERR_NO_MEMORY: return "out of memory";
    case ERR_INTERNAL: break;
    }
    return "internal error";
}

bool error_is_bad_input(Error error) {
    return error == ERR_MALFORMED || error == ERR_INVALID || error == ERR_TOO_LARGE ||
           error == ERR_NOT_FOUND;
}
