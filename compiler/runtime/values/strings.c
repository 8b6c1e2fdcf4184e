#include "compiler/runtime/values/strings.h"

#include "compiler/runtime/functions.h"
#include "compiler/runtime/values/errors.h"
#include "compiler/runtime/values/short_bytes.h"
#include "compiler/runtime/values/utf8.h"

#include <inttypes.h>
#include <string.h>

#define SMALL(count, byte)                                              \
    {                                                                   \
        {{RT_IMMORTAL, &rt_types[RT_STRING]}, count, count, 0, 0, 0}, { \
            byte                                                        \
        }                                                               \
    }
#define FOUR(c) SMALL(1, c), SMALL(1, (c) + 1), SMALL(1, (c) + 2), SMALL(1, (c) + 3)
#define SIXTEEN(c) FOUR(c), FOUR((c) + 4), FOUR((c) + 8), FOUR((c) + 12)
#define SIXTY_FOUR(c) SIXTEEN(c), SIXTEEN((c) + 16), SIXTEEN((c) + 32), SIXTEEN((c) + 48)

RT_LOCAL RtSmallString rt_empty_string = SMALL(0, 0);
RT_LOCAL RtSmallString rt_ascii_strings[128] = {SIXTY_FOUR(0), SIXTY_FOUR(64)};

enum { TICKS_PER_CHARACTER_PASSED = 7, TICKS_PER_BYTE_SEARCHED = 3 };

static RtString *shared(RtString *string) {
    string->block.references++;
    return string;
}

RtString *rt_string_empty(void) {
    return shared(&rt_empty_string.string);
}

static RtString *allocate(size_t capacity) {
    if (capacity > INT32_MAX) rt_out_of_memory();
    capacity = ((sizeof(RtString) + capacity + 15) & ~(size_t)15) - sizeof(RtString);
    RtString *string = rt_allocate(sizeof(RtString) + capacity);
    *string = (RtString){{1, &rt_types[RT_STRING]}, .capacity = (uint32_t)capacity};
    return string;
}

static inline RtString *add(RtString *string, const char *bytes, size_t size, size_t length) {
    rt_copy_bytes(rt_bytes(string) + string->size, bytes, size);
    string->size += (uint32_t)size;
    string->length += (uint32_t)length;
    return string;
}

static RtString *make(const char *bytes, size_t size, size_t length) {
    if (size == 0) return rt_string_empty();
    if (size == 1) return shared(&rt_ascii_strings[bytes[0] & 0x7F].string);
    return add(allocate(size), bytes, size, length);
}

RtString *rt_string_new(const char *bytes, size_t size) {
    return make(bytes, size, rt_utf8_length(bytes, size));
}

/* The appends that filled a string have paid for moving it to a larger block, unless it is so long
 * that the block is new memory from the kernel. Nothing has paid for the copy of a shared string.
 */
static void charge_for_moving(const RtString *string) {
    enum { LONG_STRING_BYTES = 64 * 1024 };
    bool is_shared = string->block.references != 1;
    if (is_shared) rt_charge_ticks(2 * RT_TICKS_PER_BLOCK);
    if (is_shared || string->size > LONG_STRING_BYTES) rt_charge(string->size);
}

static inline RtString *extend(RtString *string, const char *bytes, size_t size, size_t length) {
    size_t needed = string->size + size;
    if (string->block.references == 1 && needed <= string->capacity)
        return add(string, bytes, size, length);
    charge_for_moving(string);
    RtString *grown = allocate(needed + string->size / 2);
    add(grown, rt_bytes(string), string->size, string->length);
    add(grown, bytes, size, length); /* Before the release: the bytes may be the string's own. */
    rt_release(&string->block);
    return grown;
}

__attribute__((noinline)) RtString *rt_string_extend(RtString *string, const char *bytes,
                                                     size_t size) {
    return extend(string, bytes, size, rt_utf8_length(bytes, size));
}

static RtString *extend_by_char(RtString *string, uint32_t character) {
    char bytes[4];
    if (character < 0x80) return extend(string, &(char){(char)character}, 1, 1);
    return rt_string_extend(string, bytes, rt_utf8_encode(character, bytes));
}

RtString *rt_string_decode(const char *bytes, size_t size) {
    size_t at = 0;
    while (at < size && !(bytes[at] & 0x80))
        at++;
    if (at == size) return make(bytes, size, size);
    rt_charge_ticks(RT_TICKS_PER_CHARACTER * (int64_t)(size - at));
    if (!rt_utf8_is_valid(bytes + at, size - at)) {
        rt_explain("Save the file as UTF-8");
        rt_fail("The text that was read is not UTF-8");
    }
    return make(bytes, size, rt_utf8_length(bytes, size));
}

RtString *rt_string_of_any_char(RtLine line, int64_t character) {
    char bytes[4];
    rt.line = line;
    return make(bytes, rt_utf8_encode((uint32_t)character, bytes), 1);
}

RtString *rt_append_any_char(RtLine line, RtString *string, int64_t character) {
    rt.line = line;
    return extend_by_char(string, (uint32_t)character);
}

RtString *rt_append_any(RtLine line, RtString *string, RtString *more) {
    rt.line = line;
    rt_charge(more->size);
    return more->size ? extend(string, rt_bytes(more), more->size, more->length) : string;
}

RtString *rt_close_and_append_char(RtLine line, RtString *string, char *end, int64_t character) {
    rt_close_room(string, &(RtRoom){.next = end});
    return rt_append_char(line, string, character);
}

RtString *rt_close_and_append(RtLine line, RtString *string, char *end, RtString *more) {
    rt_close_room(string, &(RtRoom){.next = end});
    return rt_append(line, string, more);
}

RtString *rt_join(RtLine line, RtString *a, RtString *b) {
    rt.line = line;
    size_t size = (size_t)a->size + b->size;
    rt_charge(size);
    if (!a->size || !b->size) return shared(a->size ? a : b);
    RtString *joined = add(allocate(size), rt_bytes(a), a->size, a->length);
    return add(joined, rt_bytes(b), b->size, b->length);
}

/* Where a character starts, counting from 0. Outside ASCII it must be walked to, at a charge. */
static size_t offset_of(RtString *string, uint32_t index) {
    if (string->length == string->size) return index;
    if (index == string->length) return string->size;
    if (index < string->cursor_index / 2) string->cursor_index = string->cursor_offset = 0;
    const char *bytes = rt_bytes(string);
    uint32_t at = string->cursor_index, offset = string->cursor_offset;
    rt_charge_ticks(RT_TICKS_PER_CHARACTER +
                    TICKS_PER_CHARACTER_PASSED * (int64_t)(at < index ? index - at : at - index));
    while (at < index)
        at += !rt_is_continuation(bytes[++offset]);
    while (at > index)
        at -= !rt_is_continuation(bytes[--offset]);
    string->cursor_index = index;
    return string->cursor_offset = offset;
}

void rt_bad_position(RtLine line, const RtString *string, int64_t start, int64_t count) {
    rt.line = line;
    if (count < 0)
        rt_explain("The number of characters cannot be %" PRId64, count);
    else if (start < 1)
        rt_explain("Positions start at 1, not %" PRId64, start);
    else
        rt_explain("\"%s\" has length %" PRIu32 ", so there is no position %" PRIu64,
                   rt_quote(string).text, string->length,
                   (uint64_t)start + (uint64_t)(count ? count - 1 : 0));
    rt_fail("String position out of range");
}

static void check_part(const RtString *string, int64_t start, int64_t count) {
    if (start < 1 || count < 0 || count > string->length - (start - 1))
        rt_bad_position(rt.line, string, start, count);
}

int64_t rt_any_char_at(RtLine line, RtString *string, int64_t position) {
    rt.line = line;
    check_part(string, position, 1);
    size_t offset = offset_of(string, (uint32_t)position - 1);
    uint32_t character;
    rt_utf8_decode(rt_bytes(string) + offset, string->size - offset, &character);
    return character;
}

int64_t rt_any_char_of_string(RtLine line, RtString *string) {
    uint32_t character;
    if (string->length == 1 && rt_utf8_decode(rt_bytes(string), string->size, &character))
        return character;
    rt.line = line;
    rt_explain("A CHAR holds exactly one character, but this is \"%s\"", rt_quote(string).text);
    rt_fail("STRING of length %" PRIu32 " cannot be converted to CHAR", string->length);
}

RtString *rt_mid(RtLine line, RtString *string, int64_t start, int64_t count) {
    rt.line = line;
    check_part(string, start, count);
    size_t from = offset_of(string, (uint32_t)(start - 1));
    size_t size = offset_of(string, (uint32_t)(start - 1 + count)) - from;
    rt_charge(size);
    return make(rt_bytes(string) + from, size, (size_t)count);
}

RtString *rt_left(RtLine line, RtString *string, int64_t count) {
    return rt_mid(line, string, 1, count);
}

RtString *rt_right(RtLine line, RtString *string, int64_t count) {
    rt.line = line;
    check_part(string, 1, count);
    return rt_mid(line, string, string->length - count + 1, count);
}

static RtString *change_case(RtLine line, RtString *string, bool upper) {
    rt.line = line;
    rt_charge(string->size);
    RtString *changed = allocate(string->size);
    const char *bytes = rt_bytes(string);
    if (string->length == string->size) {
        char first = upper ? 'a' : 'A', *out = rt_bytes(changed);
        for (size_t i = 0, size = string->size; i < size; i++)
            out[i] = (char)(bytes[i] ^ ((uint8_t)(bytes[i] - first) <= 'z' - 'a' ? 'a' ^ 'A' : 0));
        changed->size = changed->length = string->size;
        return changed;
    }
    rt_charge_ticks(4 * RT_TICKS_PER_CHARACTER * (int64_t)string->length);
    for (size_t at = 0; at < string->size;) {
        uint32_t character;
        at += rt_utf8_decode(bytes + at, string->size - at, &character);
        changed =
            extend_by_char(changed, (uint32_t)(upper ? rt_char_upper : rt_char_lower)(character));
    }
    return changed;
}

RtString *rt_upper(RtLine line, RtString *string) {
    return change_case(line, string, true);
}

RtString *rt_lower(RtLine line, RtString *string) {
    return change_case(line, string, false);
}

static bool is_blank(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

RtString *rt_trim(RtLine line, RtString *string, int64_t ends) {
    rt.line = line;
    const char *bytes = rt_bytes(string);
    size_t from = 0, to = string->size;
    while (ends & RT_TRIM_START && from < to && is_blank(bytes[from]))
        from++;
    while (ends & RT_TRIM_END && from < to && is_blank(bytes[to - 1]))
        to--;
    size_t removed = string->size - (to - from);
    if (!removed) return shared(string);
    rt_charge_ticks(2 * (int64_t)removed);
    rt_charge(to - from);
    return make(bytes + from, to - from, string->length - removed);
}

RtString *rt_spaces(RtLine line, int64_t count) {
    rt.line = line;
    if (count < 0) rt_bad_position(line, NULL, 1, count);
    if (count <= 1) return make(" ", (size_t)count, (size_t)count);
    RtString *spaces = allocate((size_t)count);
    rt_charge((size_t)count);
    memset(rt_bytes(spaces), ' ', (size_t)count);
    spaces->size = spaces->length = (uint32_t)count;
    return spaces;
}

/* UTF-8 sorts by byte as it does by code point. */
int64_t rt_string_order(RtLine line, RtString *a, RtString *b) {
    rt.line = line;
    size_t common = a->size < b->size ? a->size : b->size;
    rt_charge(common);
    int order = rt_compare_bytes(rt_bytes(a), rt_bytes(b), common);
    return order ? order : (int64_t)a->size - b->size;
}

int64_t rt_locate_from(RtLine line, int64_t start, RtString *string, RtString *part) {
    rt.line = line;
    if (start < 1) rt_bad_position(rt.line, string, start, 0);
    if (start - 1 > string->length) return 0;
    size_t offset = offset_of(string, (uint32_t)start - 1), size = string->size - offset;
    const char *from = rt_bytes(string) + offset;
    const char *found = memmem(from, size, rt_bytes(part), part->size);
    size_t searched =
        (found ? (size_t)(found - from) : size) + (part->size > size ? 0 : 2 * (size_t)part->size);
    rt_charge_ticks(TICKS_PER_BYTE_SEARCHED * (int64_t)searched);
    return found ? start + (int64_t)rt_utf8_length(from, (size_t)(found - from)) : 0;
}

int64_t rt_locate(RtLine line, RtString *string, RtString *part) {
    return rt_locate_from(line, 1, string, part);
}
