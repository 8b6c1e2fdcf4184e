/* Looking inside one value of an input. */
#include "service/grader/search/state.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { MAX_DIGITS = 15 };

bool texts_have(Texts texts, Text text) {
    for (size_t i = 0; i < texts.count; i++)
        if (text_equal(texts.items[i], text)) return true;
    return false;
}

void texts_add(Arena *arena, Texts *texts, Text text) {
    if (!texts_have(*texts, text)) *APPEND(arena, texts->items, texts->count) = text;
}

static bool is_digit_at(Text text, size_t at) {
    return at < text.size && isdigit((unsigned char)text.data[at]);
}

/* Its size is 0 if no number starts here, or if it is too long to be held exactly. */
static Field field_at(Text text, size_t at) {
    Field field = {.at = at};
    bool is_negative = at == 0 && text.size && *text.data == '-';
    size_t end = at + is_negative, digits = 0;
    for (bool past_point = false; end < text.size; end++) {
        if (is_digit_at(text, end)) {
            field.number = field.number * 10 + (text.data[end] - '0');
            field.places += past_point;
            digits++;
        } else if (text.data[end] == '.' && digits && !past_point && is_digit_at(text, end + 1)) {
            past_point = true;
        } else {
            break;
        }
    }
    if (field.places) field.number /= pow(10, field.places);
    if (is_negative) field.number = -field.number;
    field.size = digits && digits <= MAX_DIGITS ? end - at : 0;
    return field;
}

bool number_in(Text text, double *number) {
    Field field = field_at(text, 0);
    *number = field.number;
    return field.size && field.size == text.size;
}

size_t fields_of(const Domain *domain, Text text, Field fields[MAX_FIELDS]) {
    if (domain->holds == HOLDS_NUMBERS) {
        fields[0] = field_at(text, 0);
        return fields[0].size && fields[0].size == text.size;
    }
    size_t count = 0;
    for (size_t at = 0; domain->holds == HOLDS_RECORDS && at < text.size && count < MAX_FIELDS;) {
        fields[count] = field_at(text, at);
        size_t size = fields[count].size, run = digits_at(text, at).size;
        at += size ? size : run ? run : 1;
        count += size != 0;
    }
    return count;
}

double unit_of(const Range *range) {
    if (range->step != 0) return range->step;
    return range->places ? pow(10, -range->places) : 1;
}

Text with_field(Arena *arena, Text text, Field field, const Range *range, double number) {
    double unit = unit_of(range), rounded = round(number / unit) * unit + 0.0;
    size_t end = field.at + field.size;
    return text_of(arena_format(arena, "%.*s%0*.*f%.*s", (int)field.at, text.data, range->width,
                                range->places, rounded, (int)(text.size - end), text.data + end));
}

/* Words and the spaces among them are one piece, and so are digits. Any other mark is its own. */
static int take_piece(Text text, size_t *at) {
    if (*at == text.size) return 0;
    int piece = 0;
    for (; *at < text.size; ++*at) {
        unsigned char byte = (unsigned char)text.data[*at];
        int kind = isdigit(byte) ? '0' : isalpha(byte) || byte == ' ' || byte > 127 ? 'a' : byte;
        if (piece && (kind != piece || (kind != '0' && kind != 'a'))) break;
        piece = kind;
    }
    return piece;
}

bool same_layout(Text a, Text b) {
    for (size_t in_a = 0, in_b = 0; in_a < a.size || in_b < b.size;)
        if (take_piece(a, &in_a) != take_piece(b, &in_b)) return false;
    return true;
}

bool is_rogue(const Domain *domain, Text text) {
    static const char *const words[] = {"",       "end", "stop", "quit", "done", "exit",
                                        "finish", "zzz", "xxx",  "x",    "q",    "*",
                                        "#",      "99",  "9999", "999",  "99999"};
    if (!texts_have(domain->singled, text)) return false;
    double number;
    if (number_in(text, &number) && number <= 0) return true;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (equal_when_folded(text, text_of(words[i]), FOLD_ASCII)) return true;
    return false;
}

bool is_figure_of(const ProbeNote *note, double figure, Text text) {
    double number;
    return note->is_text ? figure == probe_digest(text.data, text.size)
                         : number_in(text, &number) && number == figure;
}

bool is_direct(const Search *s, const ProbedTest *test) {
    return test->is_plain && !s->tests_worked_out[test - s->probe.tests];
}

double varying_side(const ProbedTest *test, const ProbeNote *note) {
    return test->constant_is_left ? note->right : note->left;
}

double constant_side(const ProbedTest *test, const ProbeNote *note) {
    return test->constant_is_left ? note->left : note->right;
}

int order_of(Text a, Text b) {
    double x, y;
    if (number_in(a, &x) && number_in(b, &y)) return (x > y) - (x < y);
    int order = memcmp(a.data, b.data, a.size < b.size ? a.size : b.size);
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

bool is_named(const Search *s, size_t variable, const char *word) {
    const char *name = variable == UNREAD ? "" : s->probe.variables[variable].name;
    return strcasestr(name, word) ||
           (strncasecmp(name, word, 1) == 0 && !isalpha((unsigned char)name[1]));
}
