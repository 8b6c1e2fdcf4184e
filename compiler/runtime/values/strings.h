/* Making strings. The caller charges for the bytes that it passes in, and these for any more work.
 */
#pragma once

#include "compiler/runtime/values/errors.h"

typedef struct {
    RtString string;
    char bytes[8];
} RtSmallString;

/* The empty string and the ASCII characters are never allocated. */
extern RT_LOCAL RtSmallString rt_empty_string, rt_ascii_strings[128];

RtString *rt_string_empty(void);

/* From valid UTF-8, and from bytes of the outside world, which fail the program if they are
 * not. */
RtString *rt_string_new(const char *bytes, size_t size);
RtString *rt_string_decode(const char *bytes, size_t size);

/* Takes over `string`, and changes it in place if nothing else refers to it. */
RtString *rt_string_extend(RtString *string, const char *bytes, size_t size);

/* The slow halves of functions in inline.c. */
RtString *rt_string_of_any_char(RtLine line, int64_t character);
RtString *rt_append_any_char(RtLine line, RtString *string, int64_t character);
RtString *rt_append_any(RtLine line, RtString *string, RtString *more);
RtString *rt_close_and_append_char(RtLine line, RtString *string, char *end, int64_t character);
RtString *rt_close_and_append(RtLine line, RtString *string, char *end, RtString *more);
int64_t rt_any_char_at(RtLine line, RtString *string, int64_t position);
int64_t rt_any_char_of_string(RtLine line, RtString *string);
_Noreturn void rt_bad_position(RtLine line, const RtString *string, int64_t start,
                               int64_t count) RT_COLD;
