#include "compiler/runtime/values/utf8.h"

size_t rt_utf8_encode(uint32_t character, char bytes[4]) {
    static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    size_t last = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (size_t i = last; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(leads[last] | character);
    return last + 1;
}

static size_t decode_windows_1252(unsigned char byte, uint32_t *character) {
    static const uint16_t from_0x80[32] = {
        0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
        0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
    *character = byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
    return 1;
}

size_t rt_utf8_decode(const char *bytes, size_t size, uint32_t *character) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    unsigned char lead = (unsigned char)bytes[0];
    size_t last = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    if (!last || last >= size || lead >= 0xF8) return decode_windows_1252(lead, character);
    uint32_t code = lead & (0x3FU >> last);
    for (size_t i = 1; i <= last; i++) {
        if (!rt_is_continuation(bytes[i])) return decode_windows_1252(lead, character);
        code = code << 6 | (bytes[i] & 0x3F);
    }
    if (code < smallest[last] || !rt_is_character(code))
        return decode_windows_1252(lead, character);
    *character = code;
    return last + 1;
}

size_t rt_utf8_length(const char *bytes, size_t size) {
    size_t length = 0;
    for (size_t i = 0; i < size; i++)
        length += !rt_is_continuation(bytes[i]);
    return length;
}
