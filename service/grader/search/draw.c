/* Makes up single values. */
#include "service/grader/search/state.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

/* Some start alike, which a sort by the first letter alone gets wrong. */
static const char *const names[] = {"Amy",  "Amir", "Ben", "Bea",  "Chen", "Cho",
                                    "Dara", "Dan",  "Eli", "Femi", "Gita", "Hugo"};

/* SplitMix64. */
size_t pick(Search *s, size_t count) {
    uint64_t z = s->chance += 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return count ? (size_t)((z ^ (z >> 31)) % count) : 0;
}

static double between(Search *s, double low, double high, double unit) {
    return low + unit * (double)pick(s, (size_t)round((high - low) / unit) + 1);
}

double draw_number(Search *s, const Range *range) {
    double unit = unit_of(range), number;
    switch (pick(s, 10)) {
    case 0: return pick(s, 2) ? range->low : range->high;
    case 1: return between(s, range->low, fmin(range->high, range->low + 9), 1);
    case 2:
    case 3:
        number = s->probe.numbers[pick(s, s->probe.number_count)];
        number = number * (pick(s, 3) ? 1 : between(s, 2, 5, 1)) + between(s, -unit, unit, unit);
        if (number >= range->low && number <= range->high) return number;
        return between(s, range->low, range->high, unit);
    case 4:
    case 5: return between(s, range->seen_low, range->seen_high, unit);
    default: return between(s, range->low, range->high, unit);
    }
}

static Text one_of(Search *s, Texts texts) {
    return texts.count ? texts.items[pick(s, texts.count)] : text_of("a");
}

Text draw_letter(Search *s) {
    const ProbedTest *test = &s->probe.tests[pick(s, s->probe.test_count)];
    return test->text.size && !s->tests_whole_value[test - s->probe.tests] && pick(s, 2)
               ? (Text){test->text.bytes, test->text.size}
               : one_of(s, s->letters);
}

/* In capitals or small letters throughout, if `like` is. */
static Text any_name(Search *s, Text like) {
    char *name = arena_format(s->arena, "%s", names[pick(s, sizeof names / sizeof *names)]);
    if (like.size && islower((unsigned char)*like.data)) *name = (char)tolower(*name);
    for (char *c = name; like.size > 1 && isupper((unsigned char)like.data[1]) && *c; c++)
        *c = (char)toupper(*c);
    return text_of(name);
}

static Text with_first_in_other_case(Search *s, Text text) {
    if (!text.size || !isalpha((unsigned char)*text.data)) return text;
    return spliced(s, text, 0, 1, text_of(arena_format(s->arena, "%c", *text.data ^ ('a' ^ 'A'))));
}

static Text ordinary_seen(Search *s, const Domain *domain) {
    Text text = one_of(s, domain->seen);
    for (int tries = 0; tries < 4 && is_rogue(domain, text); tries++)
        text = one_of(s, domain->seen);
    return text;
}

/* A choice that the solution has no branch for, or else one whose branch no case has reached. */
static Text draw_other_choice(Search *s, size_t variable) {
    Text seen = one_of(s, s->domains[variable].seen);
    double number;
    if (number_in(seen, &number))
        return text_of(arena_format(s->arena, "%.0f", fmax(0, number + between(s, -1, 3, 1))));
    if (s->probe.converts_case && !is_rogue(&s->domains[variable], seen) && pick(s, 2))
        return with_first_in_other_case(s, seen);
    if (s->probe.variables[variable].as != READ_AS_WORD && !pick(s, 3))
        return spliced(s, seen, seen.size, seen.size, seen);
    if (seen.size > 1) return text_of("other");
    return (Text){(*seen.data >= 'a' ? "zmbk" : "ZMBK") + pick(s, 4), 1};
}

static size_t first_word_size(Text text) {
    size_t size = 0;
    while (size < text.size && isalpha((unsigned char)text.data[size]))
        size++;
    return size;
}

/* A record that starts with a word which no other has, and then a mark, starts with a name. */
static Text with_other_name(Search *s, const Domain *domain, Text record) {
    size_t size = first_word_size(record), alike = 0;
    if (size < 2 || size == record.size || !ispunct((unsigned char)record.data[size]) ||
        !islower((unsigned char)record.data[size - 1]))
        return record;
    for (const Text *seen = domain->seen.items; seen < domain->seen.items + domain->seen.count;
         seen++)
        alike += text_equal((Text){seen->data, first_word_size(*seen)}, (Text){record.data, size});
    return alike > 1 ? record : spliced(s, record, 0, size, any_name(s, record));
}

Text draw_value(Search *s, size_t variable) {
    const Domain *domain = &s->domains[variable];
    if (domain->stated.values.count && (!domain->stated.has_range || !pick(s, 8)))
        return one_of(s, domain->stated.values);
    if (domain->singled.count && !pick(s, domain->holds == HOLDS_CHOICES ? 2 : 10))
        return one_of(s, domain->singled);
    Text text = ordinary_seen(s, domain);
    Field fields[MAX_FIELDS];
    switch (domain->holds) {
    case HOLDS_NUMBERS:
        if (domain->seen.count && !pick(s, 8)) return text;
        return with_field(s->arena, text_of(""), (Field){0}, domain->fields,
                          draw_number(s, domain->fields));
    case HOLDS_CHOICES:
        return variable == UNREAD || pick(s, 5) ? text : draw_other_choice(s, variable);
    case HOLDS_NAMES:
        if (s->probe.converts_case && s->hints.says_either_case && !pick(s, 4))
            return with_first_in_other_case(s, text);
        return pick(s, 2) ? text : any_name(s, text);
    case HOLDS_RECORDS:
        if (!pick(s, 3)) text = with_other_name(s, domain, text);
        for (size_t i = fields_of(domain, text, fields); i--;)
            text = with_field(s->arena, text, fields[i], &domain->fields[i],
                              draw_number(s, &domain->fields[i]));
        return text;
    case HOLDS_TEXT: return pick(s, 2) ? text : vary_text(s, domain, text);
    }
    return text;
}

Text draw_ordinary(Search *s, size_t variable) {
    Text text = draw_value(s, variable);
    for (int tries = 0; tries < 4 && is_rogue(&s->domains[variable], text); tries++)
        text = draw_value(s, variable);
    return text;
}
