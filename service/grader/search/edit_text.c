/* Changes to a text that the solution looks inside. */
#include "service/grader/search/state.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_TEXT = 300, LONG_RUN_COPIES = 10 };

Text spliced(Search *s, Text text, size_t from, size_t to, Text part) {
    size_t size = from + part.size + text.size - to;
    char *bytes = arena_allocate(s->arena, size + 1);
    memcpy(mempcpy(mempcpy(bytes, text.data, from), part.data, part.size), text.data + to,
           text.size - to);
    return (Text){bytes, size};
}

/* Most slips with text are at one of its ends. */
static size_t pick_character(Search *s, Text text) {
    size_t way = pick(s, 4);
    return way ? text_clip(text, way == 1 ? text.size - 1 : pick(s, text.size)).size : 0;
}

static Text reversed(Search *s, Text text) {
    char *bytes = arena_allocate(s->arena, text.size + 1);
    for (size_t at = 0, from = 0; at < text.size; from = at) {
        take_character(text, &at, FOLD_NONE);
        memcpy(bytes + text.size - at, text.data + from, at - from);
    }
    return (Text){bytes, text.size};
}

Text resize_text(Search *s, Text text, size_t length) {
    if (length > LONGEST_TEXT) return text;
    if (!text.size) text = text_of("a");
    while (text.size < length) {
        size_t from = text_clip(text, pick(s, text.size)).size, to = from;
        if (text.data[from] == ' ') from = to = 0;
        take_character(text, &to, FOLD_NONE);
        text = spliced(s, text, to, to, (Text){text.data + from, to - from});
    }
    return text_clip(text, length);
}

static Text word_around(Text text, size_t at) {
    size_t from = at, to = at;
    while (from && text.data[from - 1] != ' ')
        from--;
    while (to < text.size && text.data[to] != ' ')
        to++;
    return (Text){text.data + from, to - from};
}

static Text with_other_case(Search *s, Text text, size_t from, size_t to) {
    char *bytes = arena_copy(s->arena, text.data, text.size);
    for (size_t i = from; i < to; i++) {
        char other = (char)(bytes[i] ^ ('a' ^ 'A'));
        if (isalpha((unsigned char)bytes[i]) && texts_have(s->letters, (Text){&other, 1}))
            bytes[i] = other;
    }
    return (Text){bytes, text.size};
}

/* Of the same length, from a few of the characters that text may have. */
static Text respelt(Search *s, Text text) {
    Text few[3], made = text_of("");
    size_t count = 1 + pick(s, 3);
    for (size_t i = 0; i < count; i++)
        few[i] = draw_letter(s);
    while (made.size < text.size)
        made = spliced(s, made, made.size, made.size, few[pick(s, count)]);
    return made;
}

static Text with_run(Search *s, Text text, size_t at, size_t next) {
    Text letter = {text.data + at, next - at};
    if (pick(s, 2)) text.size = next;
    for (size_t left = pick(s, 2) ? LONG_RUN_COPIES : 1 + pick(s, 3); left--;)
        text = spliced(s, text, at, at, letter);
    return text;
}

/* A larger change, which small ones would seldom add up to. */
static Text reshaped(Search *s, const Domain *domain, Text text) {
    size_t at = text_clip(text, pick(s, text.size)).size, next = at;
    take_character(text, &next, FOLD_NONE);
    Text word = word_around(text, at), other = domain->seen.items[pick(s, domain->seen.count)];
    Text head = {text.data, at}, tail = {text.data + at, text.size - at};
    size_t start = (size_t)(word.data - text.data), end = start + word.size;
    switch (pick(s, 9)) {
    case 0: return word;
    case 1: return (Text){tail.data, next - at};
    case 2: return with_other_case(s, text, start, pick(s, 2) ? start + 1 : end);
    case 3: return s->letters.count <= SMALL_ALPHABET ? respelt(s, text) : word;
    case 4: return spliced(s, text, start, end, draw_letter(s));
    case 5: return with_run(s, text, at, next);
    case 6:
        if (!memchr(other.data, ' ', other.size)) return spliced(s, text, at, at, other);
        text = spliced(s, text, start, start, text_of(" "));
        return spliced(s, text, start, start, word_around(other, pick(s, other.size)));
    case 7: return spliced(s, tail, tail.size, tail.size, head);
    default: return resize_text(s, text, domain->said_length ? domain->said_length : text.size + 2);
    }
}

Text vary_text(Search *s, const Domain *domain, Text text) {
    if (!text.size) return draw_letter(s);
    if (domain->seen.count && !s->hints.has_other_rules && !pick(s, 3))
        return reshaped(s, domain, text);
    size_t from = pick_character(s, text), to = from;
    take_character(text, &to, FOLD_NONE);
    Text letter = draw_letter(s);
    switch (pick(s, 10)) {
    case 0: return spliced(s, text, from, to, text_of(""));
    case 1: return spliced(s, text, from, from, letter);
    case 2: return spliced(s, text, to, to, letter);
    case 3: return (Text){text.data, to};
    case 4: return spliced(s, text, to, to, (Text){text.data + from, to - from});
    case 5: {
        if (!s->hints.says_backwards) return spliced(s, text, from, to, letter);
        Text half = text_clip(text, (text.size + 1) / 2 + pick(s, 2));
        return spliced(s, half, half.size, half.size,
                       reversed(s, text_clip(half, half.size - pick(s, 2))));
    }
    default: return spliced(s, text, from, to, letter);
    }
}
