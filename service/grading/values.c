/* The mode "values": the expected numbers and words must appear in order, amid any other text. */
#include "service/grading/modes.h"

#include <stdio.h>

/* A number, a word, or digits that are no number, such as the parts of 10.0.0.1. */
typedef struct {
    Text text;
    Numeral number;
    bool dash_may_be_punctuation; /* As in "Total-5". */
} Value;

static bool is_digit(int32_t character) {
    return character >= '0' && character <= '9';
}

static bool follows_letter(Text text, size_t at) {
    if (at == 0) return false;
    do
        at--;
    while (at > 0 && (text.data[at] & 0xC0) == 0x80);
    return is_letter(take_character(text, &at, FOLD_NONE));
}

static void skip_while(Text text, size_t *at, bool (*belongs)(int32_t character)) {
    for (size_t next = *at; next < text.size && belongs(take_character(text, &next, FOLD_NONE));)
        *at = next;
}

static Value take_value(Text text, size_t *at) {
    while (*at < text.size) {
        size_t start = *at;
        Numeral number = numeral_at(text, start);
        if (number.text.data) {
            *at += number.text.size;
            return (Value){number.text, number,
                           text.data[start] == '-' && follows_letter(text, start)};
        }
        int32_t first = take_character(text, at, FOLD_NONE);
        if (!is_letter(first) && !is_digit(first)) continue;
        skip_while(text, at, is_digit(first) ? is_digit : is_letter);
        return (Value){.text = {text.data + start, *at - start}};
    }
    return (Value){0};
}

static Numeral without_sign(Numeral number) {
    return (Numeral){{number.text.data + 1, number.text.size - 1}, -number.value, number.is_real};
}

static bool values_match(const Checker *checker, Value wanted, Value given) {
    if (!wanted.number.text.data || !given.number.text.data)
        return equal_when_folded(wanted.text, given.text, FOLD_ALL);
    return numerals_match(checker, wanted.number, given.number) ||
           (wanted.dash_may_be_punctuation &&
            numerals_match(checker, without_sign(wanted.number), given.number)) ||
           (given.dash_may_be_punctuation &&
            numerals_match(checker, wanted.number, without_sign(given.number)));
}

/* On success, moves `at` past the value. */
static bool find_value(const Checker *checker, Value wanted, Text text, size_t *at) {
    size_t next = *at;
    for (Value given; (given = take_value(text, &next)).text.data;) {
        if (!values_match(checker, wanted, given)) continue;
        *at = next;
        return true;
    }
    return false;
}

size_t find_number(Text output, Numeral number) {
    const Checker no_tolerance = {.mode = COMPARE_VALUES};
    size_t at = 0;
    return find_value(&no_tolerance, (Value){number.text, number, false}, output, &at) ? at - 1
                                                                                       : SIZE_MAX;
}

bool values_appear(const Checker *checker, Text expected, Text actual, size_t prompt_bytes,
                   Difference *difference) {
    size_t expected_at = 0, actual_at = 0, from_start = 0;
    Value wanted;
    do
        wanted = take_value(expected, &expected_at);
    while (wanted.text.data && find_value(checker, wanted, actual, &actual_at));
    if (!wanted.text.data) return true;

    /* The answer is likelier to be after the prompts than among them. */
    if (actual_at < prompt_bytes && prompt_bytes < actual.size) actual_at = prompt_bytes;
    *difference = difference_at(expected, expected_at - 1, actual, actual_at);
    Text shown = text_clip(wanted.text, HINT_BYTES / 2);
    snprintf(difference->hint, HINT_BYTES, "'%.*s' %s.", (int)shown.size, shown.data,
             find_value(checker, wanted, actual, &from_start)
                 ? "is in the output, but is needed later than it comes"
                 : "is missing from the output");
    return false;
}
