/* The characters, lengths and shapes of the text that a solution looks inside. */
#include "service/grader/search/state.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

/* How much longer than the cases' a text may be. A run of ten needs the second. */
enum { SLACK_FOR_CODES = 2, SLACK = 8, SHORT_CODE = 5 };

enum { AT_START = 1, AT_END = 2, BESIDE_ANOTHER = 4, ANYWHERE = 7 };

/* A hyphen that the cases only ever put between letters is unlikely to be allowed elsewhere. */
static unsigned places_of_marks(Text text) {
    unsigned places = 0;
    bool follows_mark = false;
    for (size_t i = 0; i < text.size; i++) {
        bool is_mark = text.data[i] == ' ' || ispunct((unsigned char)text.data[i]);
        if (is_mark)
            places |= (i ? 0 : AT_START) | (i + 1 < text.size ? 0 : AT_END) |
                      (follows_mark ? BESIDE_ANOTHER : 0);
        follows_mark = is_mark;
    }
    return places;
}

static void add_letters(Search *s, Text text) {
    for (size_t at = 0, from = 0; at < text.size; from = at) {
        take_character(text, &at, FOLD_NONE);
        Text letter = {text.data + from, at - from};
        texts_add(s->arena, &s->letters, letter);
        if (!s->probe.converts_case || !isalpha((unsigned char)*letter.data)) continue;
        texts_add(s->arena, &s->letters,
                  text_of(arena_format(s->arena, "%c", *letter.data ^ 0x20)));
    }
}

/* Where a test ends a range at F, G is worth trying. */
void learn_tested_letters(Search *s) {
    for (size_t i = 0; i < s->probe.test_count; i++) {
        const ProbedTest *test = &s->probe.tests[i];
        if (s->tests_whole_value[i]) continue;
        add_letters(s, (Text){test->text.bytes, test->text.size});
        for (int by = -1;
             s->hints.says_checks_text && test->text.size == 1 && test->op >= OP_LESS && by <= 1;
             by += 2)
            if (isalnum((unsigned char)(*test->text.bytes + by)))
                add_letters(s, text_of(arena_format(s->arena, "%c", *test->text.bytes + by)));
    }
}

static bool checks_length(const Search *s) {
    for (const ProbedTest *test = s->probe.tests; test < s->probe.tests + s->probe.test_count;
         test++)
        if (test->is_length && test->has_constant && !test->counts) return true;
    return false;
}

/* Whether the solution looks at the form of a text, which the cases may then get wrong. */
bool validates_text(const Search *s) {
    for (const ProbedTest *test = s->probe.tests; test < s->probe.tests + s->probe.test_count;
         test++)
        if (test->has_constant && !test->counts &&
            (test->is_length || (test->text.size && test->op >= OP_LESS)))
            return true;
    return s->probe.checks_digits || (s->probe.measures_text && s->hints.says_invalid);
}

/* A length in the statement is no limit if the solution checks it. */
static void learn_lengths(const Search *s, Domain *domain) {
    Text statement = s->hints.text;
    bool is_one_length = true,
         is_prose = domain->longest > SHORT_CODE && !has_digit(domain->seen.items[0]);
    FOR_EACH_TEXT (seen, domain->seen)
        is_one_length &= seen->size == domain->longest || is_rogue(domain, *seen);
    if (!checks_length(s)) {
        domain->said_length = statement_length(statement, domain->longest);
        if (!s->hints.says_others) domain->shortest = statement_least_length(statement);
        bool says_so =
            domain->said_length == domain->longest && !has_any_phrase(statement, "up to");
        if (is_one_length && domain->seen.count > 1 && (says_so || !s->probe.measures_text)) {
            domain->shortest = domain->longest;
            return;
        }
    }
    domain->longest =
        domain->said_length
            ? domain->said_length
            : domain->longest + (is_one_length || !is_prose ? SLACK_FOR_CODES : SLACK);
}

static bool repeats_a_character(Text text) {
    for (size_t i = 1; i < text.size; i++)
        if (isalnum((unsigned char)text.data[i]) && memchr(text.data, text.data[i], i)) return true;
    return false;
}

static bool has_leading_zero(Text text) {
    return digits_at(text, 0).size > 1 && *text.data == '0';
}

static bool has_letter_like(const Domain *domain, char letter) {
    FOR_EACH_TEXT (seen, domain->seen)
        for (size_t i = 0; i < seen->size; i++)
            if ((islower(letter) ? islower : isupper)((unsigned char)seen->data[i])) return true;
    return false;
}

static void learn_letters(Search *s, const Domain *domain) {
    FOR_EACH_TEXT (seen, domain->seen)
        add_letters(s, *seen);
    if (s->hints.says_digits && !s->hints.says_binary) add_letters(s, text_of("059"));
    if (s->hints.says_punctuation) add_letters(s, text_of(".,!"));
    /* So many letters are the alphabet, and not a few codes. */
    for (const char *end = "azAZ"; s->letters.count > SMALL_ALPHABET && *end; end++)
        if (has_letter_like(domain, *end)) add_letters(s, (Text){end, 1});
}

/* What every case keeps to is a rule, unless the statement suggests otherwise. */
static void learn_form(const Search *s, Domain *domain) {
    const Hints *hints = &s->hints;
    if (validates_text(s) || hints->says_others || hints->says_otherwise || hints->says_spaces)
        domain->mark_places = ANYWHERE;
    if (hints->says_punctuation) domain->mark_places |= AT_END;
    domain->has_wide_gaps = hints->says_spaces;
    domain->has_no_repeats = hints->says_distinct;
    domain->is_numeral = !hints->says_checks_text && !s->probe.checks_digits;
    domain->has_no_leading_zero = !hints->allows_leading_zero;
    double number;
    FOR_EACH_TEXT (seen, domain->seen) {
        domain->mark_places |= places_of_marks(*seen);
        domain->has_wide_gaps |= text_contains(*seen, text_of("  "));
        domain->has_no_repeats &= !repeats_a_character(*seen);
        domain->is_numeral &= number_in(*seen, &number);
        domain->has_no_leading_zero &= !has_leading_zero(*seen);
    }
}

void learn_text(Search *s, Domain *domain) {
    if (!domain->seen.count) {
        domain->longest = SLACK;
        return;
    }
    learn_letters(s, domain);
    learn_form(s, domain);
    learn_lengths(s, domain);
    StatedRange stated;
    double number;
    if (domain->is_numeral && number_in(domain->seen.items[0], &number) &&
        statement_range(s->hints.text, (RangeWanted){FOR_ANY, number, number, 0}, &stated) &&
        stated.high > 9)
        domain->longest = (size_t)log10(stated.high + 1);
}

static bool has_known_letters(const Search *s, Text text) {
    for (size_t at = 0, from = 0; at < text.size; from = at) {
        take_character(text, &at, FOLD_NONE);
        if (!texts_have(s->letters, (Text){text.data + from, at - from})) return false;
    }
    return true;
}

static bool differs_only_in_digits(Text a, Text b) {
    for (size_t i = 0; a.size == b.size && i < a.size; i++)
        if (a.data[i] != b.data[i] &&
            !(isdigit((unsigned char)a.data[i]) && isdigit((unsigned char)b.data[i])))
            return false;
    return a.size == b.size;
}

/* The rules of a Roman numeral or an expression cannot be guessed. */
static bool has_known_form(const Search *s, const Domain *domain, Text text) {
    FOR_EACH_TEXT (seen, domain->seen)
        if (differs_only_in_digits(*seen, text)) return true;
    return texts_have(s->letters, text);
}

bool is_allowed_text(const Search *s, const Domain *domain, Text text) {
    double number;
    if (domain->is_numeral &&
        (!number_in(text, &number) || (domain->has_no_leading_zero && has_leading_zero(text))))
        return false;
    if (!has_known_letters(s, text) || (domain->has_no_repeats && repeats_a_character(text)))
        return false;
    return text.size >= domain->shortest && text.size <= domain->longest &&
           !(places_of_marks(text) & ~domain->mark_places) &&
           (domain->has_wide_gaps || !text_contains(text, text_of("  "))) &&
           (!s->hints.says_well_formed || has_known_form(s, domain, text));
}
