#include "service/grader/search/situations.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

typedef enum {
#define SITUATION(id, words) id,
#include "service/grader/search/situations.def"
#undef SITUATION
    KIND_COUNT
} Kind;

_Static_assert(KIND_COUNT <= 64, "The kinds of one subject are the bits of a word");

static const char *const wordings[] = {
#define SITUATION(id, words) words,
#include "service/grader/search/situations.def"
#undef SITUATION
};

enum { LONG_LIST = 8, LONG_RUN = 10, MANY_WORDS = 4 }; /* As the wordings say. */

static Situations when(bool holds, Kind kind) {
    return (Situations)holds << kind;
}

static Situations of_number(const Range *range, double number) {
    return when(range->has_ends && number == range->least, LEAST) |
           when(range->has_ends && number == range->most, MOST) |
           when(range->has_ends && number > 2 * fabs(range->seen_high) && number < range->most,
                MUCH_HIGHER) |
           when(number == 0, ZERO) | when(number < 0, NEGATIVE) |
           when(number != floor(number), FRACTION);
}

static Situations of_start(Text text) {
    unsigned char first = text.size ? (unsigned char)*text.data : 0;
    return when(islower(first), STARTS_SMALL) | when(isupper(first), STARTS_CAPITAL);
}

static Situations of_text(const Domain *domain, Text text) {
    const unsigned char *bytes = (const unsigned char *)text.data;
    Situations found = 0;
    size_t run = 0, words = 0;
    for (size_t i = 0; i < text.size; i++) {
        bool starts_word = bytes[i] != ' ' && (!i || bytes[i - 1] == ' ');
        bool ends_word = i + 1 == text.size || bytes[i + 1] == ' ';
        run = i && bytes[i] == bytes[i - 1] ? run + 1 : 1;
        words += starts_word;
        found |= when(run == 2, bytes[i] == ' ' ? TWO_SPACES : DOUBLE_CHARACTER) |
                 when(run == LONG_RUN, RUN_OF_TEN) |
                 when(run == 1 && memchr(bytes, bytes[i], i), CHARACTER_RETURNS) |
                 when(isdigit(bytes[i]), HAS_DIGIT) | when(ispunct(bytes[i]), HAS_PUNCTUATION) |
                 when(text.size > 1 && starts_word && ends_word, SHORT_WORD) |
                 when(i && starts_word && islower(bytes[i]), LATER_WORD_SMALL);
    }
    return found | when(text.size == 1, ONE_CHARACTER) |
           when(text.size && text.size == domain->said_length, LONGEST) |
           when(text.size > 1 && *bytes == '0', LEADING_ZERO) | when(words == 1, ONE_WORD) |
           when(words >= MANY_WORDS, FOUR_WORDS) |
           when(run > 1 && run == text.size, ALL_ONE_CHARACTER);
}

static Situations of_order(const double *numbers, size_t count) {
    if (count < 3) return 0;
    double high = -INFINITY, low = INFINITY;
    size_t highs = 0, lows = 0, rises = 0, falls = 0;
    for (size_t i = 0; i < count; i++) {
        high = fmax(high, numbers[i]);
        low = fmin(low, numbers[i]);
        rises += i && numbers[i] > numbers[i - 1];
        falls += i && numbers[i] < numbers[i - 1];
    }
    if (high == low) return 0;
    for (size_t i = 0; i < count; i++) {
        highs += numbers[i] == high;
        lows += numbers[i] == low;
    }
    double first = numbers[0], last = numbers[count - 1];
    return when(highs == 1 && first == high, HIGHEST_FIRST) |
           when(highs == 1 && last == high, HIGHEST_LAST) |
           when(lows == 1 && first == low, LOWEST_FIRST) |
           when(lows == 1 && last == low, LOWEST_LAST) | when(highs > 1, HIGHEST_TWICE) |
           when(lows > 1, LOWEST_TWICE) | when(count > 3 && rises == count - 1, RISING) |
           when(count > 3 && falls == count - 1, FALLING) | when(high < 0, ALL_NEGATIVE);
}

static Situations of_repeats(const Text *texts, size_t count) {
    Situations found = when(count == 1, ONE_VALUE) | when(count >= LONG_LIST, MANY_VALUES);
    size_t like_first = 0;
    for (size_t i = 0; i < count; i++) {
        size_t earlier = 0;
        for (size_t j = 0; j < i && earlier < 2; j++)
            earlier += text_equal(texts[i], texts[j]);
        like_first += text_equal(texts[i], texts[0]);
        if (earlier)
            found |= when(true, text_equal(texts[i], texts[i - 1]) ? TWICE_RUNNING : TWICE_APART);
        found |= when(earlier == 2, THREE_TIMES);
    }
    return found | when(count > 1 && like_first == count, ALL_THE_SAME);
}

static Situations of_names(const Text *names, size_t count) {
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            if (names[i].size && names[j].size && *names[i].data == *names[j].data &&
                !text_equal(names[i], names[j]))
                return when(true, SAME_INITIAL);
    return 0;
}

static Situations of_variable(const Search *s, const Sample *sample, size_t variable) {
    const Domain *domain = &s->domains[variable];
    Text texts[LONG_INPUT];
    double numbers[LONG_INPUT]; /* The last in each value, as a mark is in "Ann,54". */
    size_t count = 0, number_count = 0;
    Situations found = 0;
    const Value *last_value = NULL; /* A 0 that comes earlier has not ended the list. */
    FOR_EACH_VALUE (value, sample)
        if ((size_t)value->variable == variable) last_value = value;
    FOR_EACH_VALUE (value, sample) {
        if ((size_t)value->variable != variable ||
            (value == last_value && is_rogue(domain, value->text)))
            continue;
        texts[count++] = value->text;
        if (domain->holds == HOLDS_TEXT) found |= of_text(domain, value->text);
        Field fields[MAX_FIELDS];
        size_t field_count = fields_of(domain, value->text, fields);
        for (size_t i = 0; i < field_count; i++)
            found |= of_number(&domain->fields[i], fields[i].number);
        if (!field_count) {
            found |= of_start(value->text);
            continue;
        }
        double last = numbers[number_count++] = fields[field_count - 1].number;
        found |=
            when(domain->fields[field_count - 1].width == 2 && last > 0 && last < 10,
                 LEADING_ZERO) |
            when(domain->seen.count == 1 && !texts_have(domain->seen, value->text), ANOTHER_VALUE);
    }
    if (domain->most_values < 2) return found;
    if (domain->holds == HOLDS_NAMES) return found | of_names(texts, count);
    return found | of_repeats(texts, count) | of_order(numbers, number_count);
}

/* What one test found, each time that it was made. */
typedef struct {
    size_t count;
    uint32_t truths; /* A bit for each time, the first lowest. */
    bool found_equal, found_zero;
} History;

_Static_assert(PROBE_ALWAYS_NOTED < 32, "A whole history fits in a word");

static Situations of_history(const ProbedTest *test, History history) {
    size_t count = history.count;
    if (!test->words || !count) return 0;
    if (test->counts) return when(count == 1, NO_ROUND) | when(count == 2, ONE_ROUND);
    Situations found = when(history.found_equal && !test->has_constant, SIDES_EQUAL) |
                       when(history.found_zero && count == 1, TESTED_ON_ZERO);
    if (count < 2 || count >= PROBE_ALWAYS_NOTED || test->in_loop_heading) return found;
    uint32_t last = 1U << (count - 1), truths = history.truths,
             falsehoods = (2 * last - 1) & ~truths;
    uint32_t starts = truths & ~(truths << 1); /* Of the spells in which it is true. */
    return found | when(!truths, NEVER_TRUE) | when(!falsehoods, ALWAYS_TRUE) |
           when(truths == 1, TRUE_ONLY_FIRST) | when(truths == last, TRUE_ONLY_LAST) |
           when(falsehoods == 1, FALSE_ONLY_FIRST) | when(falsehoods == last, FALSE_ONLY_LAST) |
           when(__builtin_popcount(starts) >= 3, THREE_SPELLS) |
           when(__builtin_popcount(starts & truths >> 1) >= 2, TWO_LONG_SPELLS);
}

static void add_to_history(const Search *s, const ProbeNote *note, History *history) {
    const ProbedTest *test = &s->probe.tests[note->subject];
    if (history->count < PROBE_ALWAYS_NOTED)
        history->truths |= (uint32_t)holds(test->op, note->order) << history->count;
    history->count++;
    history->found_equal |= !note->order;
    history->found_zero |= !note->is_text && test->has_constant && !is_direct(s, test) &&
                           varying_side(test, note) == 0;
}

static size_t subject_count(const Search *s) {
    return s->probe.variable_count + s->probe.test_count;
}

void note_situations(const Search *s, Sample *sample) {
    Situations *found = ARENA_ARRAY(s->arena, Situations, subject_count(s) + 1);
    for (size_t i = 0; sample->count <= LONG_INPUT && i < s->probe.variable_count; i++)
        found[i] = of_variable(s, sample, i);
    History histories[PROBE_MAX_TESTS] = {{0}};
    for (const ProbeNote *note = sample->notes; note < sample->notes + sample->note_count; note++)
        if (note->kind == NOTE_TEST) add_to_history(s, note, &histories[note->subject]);
    for (size_t i = 0; i < s->probe.test_count; i++)
        found[s->probe.variable_count + i] = of_history(&s->probe.tests[i], histories[i]);
    sample->situations = found;
}

void add_situations(const Search *s, Situations *met, const Sample *sample) {
    for (size_t i = 0; i < subject_count(s); i++)
        met[i] |= sample->situations[i];
}

Situations *situations_of_cases(const Search *s) {
    Situations *met = ARENA_ARRAY(s->arena, Situations, subject_count(s) + 1);
    for (size_t i = 0; i < s->case_count; i++)
        add_situations(s, met, &s->cases[i]);
    return met;
}

size_t count_new_situations(const Search *s, const Situations *met, const Sample *sample) {
    size_t count = 0;
    for (size_t i = 0; i < subject_count(s); i++)
        count += (size_t)__builtin_popcountll(sample->situations[i] & ~met[i]);
    return count;
}

static const char *words_for(const Search *s, size_t subject, Kind kind) {
    const Probe *probe = &s->probe;
    const char *name = subject < probe->variable_count
                           ? probe->variables[subject].name
                           : probe->tests[subject - probe->variable_count].words;
    const char *words = wordings[kind], *gap = strchr(words, '@');
    return arena_format(s->arena, "%.*s%s%s", (int)(gap - words), words, *name ? name : "input",
                        gap + 1);
}

Untried describe_new_situations(const Search *s, const Situations *met, const Sample *sample) {
    Untried untried = {0};
    for (size_t i = 0; i < subject_count(s); i++)
        for (Kind kind = 0; kind < KIND_COUNT; kind++)
            if (sample->situations[i] & ~met[i] & when(true, kind))
                *APPEND(s->arena, untried.items, untried.count) = words_for(s, i, kind);
    return untried;
}
