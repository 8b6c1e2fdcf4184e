/* Works out what each variable may hold, from the cases, the solution's tests and the statement. */
#include "service/grader/search/state.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { MAX_SEEN = 200, LONG_ENOUGH_TO_TELL = 3 };

/* The variable with a value that is this side of the note, or UNREAD. */
static size_t variable_with(const Sample *sample, const ProbeNote *note, double figure,
                            Text *text) {
    FOR_EACH_VALUE (value, sample) {
        if (!is_figure_of(note, figure, value->text)) continue;
        *text = value->text;
        return (size_t)value->variable;
    }
    return UNREAD;
}

typedef struct {
    bool is_tested_for_equal[PROBE_MAX_VARIABLES + 1];
    bool are_compared[PROBE_MAX_VARIABLES + 1][PROBE_MAX_VARIABLES + 1];
    bool searches; /* Two values that vary are tested for being equal. */
    bool validates_text;
    /* For each FOR loop, a bit for each variable whose value its limit has always been. */
    uint64_t limits[PROBE_MAX_TESTS];
    bool has_limit[PROBE_MAX_TESTS];
    uint64_t variables_tested[PROBE_MAX_TESTS]; /* Those whose whole value a test has compared. */
} Uses;

static void note_limit(const Sample *sample, const ProbeNote *note, Uses *uses) {
    uint64_t variables = 0;
    FOR_EACH_VALUE (value, sample)
        if (value->variable != UNREAD && is_figure_of(note, note->right, value->text))
            variables |= (uint64_t)1 << value->variable;
    uses->limits[note->subject] =
        variables & (uses->has_limit[note->subject] ? uses->limits[note->subject] : UINT64_MAX);
    uses->has_limit[note->subject] = true;
}

static void learn_from_note(Search *s, const Sample *sample, const ProbeNote *note, Uses *uses) {
    const ProbedTest *test = &s->probe.tests[note->subject];
    bool is_order = test->op >= OP_LESS;
    Text text = {0};
    s->ties_in_cases[note->subject] |= note->order == 0;
    s->negative_in_cases[note->subject] |= varying_side(test, note) < 0;
    s->tests_sign |= is_order && test->has_constant && !test->counts &&
                     constant_side(test, note) <= 0 && test->op != OP_GREATER;
    if (test->counts) {
        if (!test->has_constant) note_limit(sample, note, uses);
    } else if (!is_direct(s, test)) {
        return;
    } else if (test->has_constant) {
        size_t variable = variable_with(sample, note, varying_side(test, note), &text);
        Domain *domain = &s->domains[variable];
        domain->is_ordered_by_test |= is_order;
        uses->variables_tested[note->subject] |=
            text.data && variable != UNREAD ? (uint64_t)1 << variable : 0;
        uses->is_tested_for_equal[variable] |= !is_order;
        if (!is_order && !note->order && text.data) texts_add(s->arena, &domain->singled, text);
    } else {
        uses->searches |= !is_order;
        uses->are_compared[variable_with(sample, note, note->left, &text)]
                          [variable_with(sample, note, note->right, &text)] = true;
    }
}

static void learn_from_case(Search *s, const Sample *sample, Uses *uses) {
    FOR_EACH_VALUE (value, sample) {
        Domain *domain = &s->domains[value->variable];
        if (domain->seen.count < MAX_SEEN) texts_add(s->arena, &domain->seen, value->text);
        if (value->text.size > domain->longest) domain->longest = value->text.size;
    }
    bool has_run[PROBE_MAX_TESTS] = {0};
    for (const ProbeNote *note = sample->notes; note < sample->notes + sample->note_count; note++) {
        if (note->kind != NOTE_TEST) continue;
        learn_from_note(s, sample, note, uses);
        s->skipped_in_cases[note->subject] |=
            !has_run[note->subject] && !holds(s->probe.tests[note->subject].op, note->order);
        has_run[note->subject] = true;
    }
}

static bool has_mark_or_digit(Text text) {
    for (size_t i = 0; i < text.size; i++)
        if (isdigit((unsigned char)text.data[i]) || strchr(",;:|/#@_", text.data[i])) return true;
    return false;
}

/* As a card number is, whose groups are not numbers of their own. */
static bool is_digits_and_spaces(Text text) {
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] != ' ' && !isdigit((unsigned char)text.data[i])) return false;
    return true;
}

static Holding holding_of(const Search *s, size_t variable, const Uses *uses) {
    const Domain *domain = &s->domains[variable];
    ReadAs as = s->probe.variables[variable].as;
    size_t ordinary = 0, numbers = 0, alike = 0;
    Text first = {0};
    for (size_t i = 0; i < domain->seen.count; i++) {
        Text text = domain->seen.items[i];
        double number;
        bool is_number = number_in(text, &number);
        if (!is_number && is_rogue(domain, text)) continue;
        if (!ordinary++) first = text;
        numbers += is_number;
        alike += same_layout(first, text) && has_mark_or_digit(text);
    }
    bool is_all_singled = domain->singled.count == domain->seen.count;
    if (as == READ_AS_WORD) return HOLDS_CHOICES;
    if (as == READ_AS_NUMBER ||
        (ordinary && numbers == ordinary && (as == READ_AS_TYPED || !s->probe.cuts_text)))
        return is_all_singled && domain->seen.count > 1 && !domain->is_ordered_by_test
                   ? HOLDS_CHOICES
                   : HOLDS_NUMBERS;
    if (is_all_singled && domain->seen.count) return HOLDS_CHOICES;
    if (ordinary && alike == ordinary && !uses->validates_text && numbers != ordinary &&
        !(s->probe.measures_text && is_digits_and_spaces(first)))
        return HOLDS_RECORDS;
    if (s->probe.cuts_text || s->probe.checks_digits) return HOLDS_TEXT;
    return uses->is_tested_for_equal[variable] ? HOLDS_CHOICES : HOLDS_NAMES;
}

/* Two numbers that are compared are of one kind. */
static void share_ranges(Search *s, const Uses *uses) {
    for (size_t a = 0; a < s->probe.variable_count; a++) {
        for (size_t b = 0; b < s->probe.variable_count; b++) {
            Domain *one = &s->domains[a], *other = &s->domains[b];
            if ((!uses->are_compared[a][b] && !uses->are_compared[b][a]) || one->is_count ||
                one->holds != HOLDS_NUMBERS || other->holds != HOLDS_NUMBERS)
                continue;
            one->fields[0].low = fmin(one->fields[0].low, other->fields[0].low);
            one->fields[0].high = fmax(one->fields[0].high, other->fields[0].high);
        }
    }
}

static bool are_alike(const Domain *one, const Domain *other) {
    return one != other && !one->is_count && !other->is_count && one->holds == HOLDS_NUMBERS &&
           other->holds == HOLDS_NUMBERS && one->fields[0].most == other->fields[0].most;
}

/* A number and the next one, which is higher in every case. */
static void find_intervals(Search *s) {
    bool is_ruled_out[PROBE_MAX_VARIABLES + 1][PROBE_MAX_VARIABLES + 1] = {0};
    for (const Sample *sample = s->cases; sample < s->cases + s->case_count; sample++) {
        for (const Value *end = sample->values + 1; end < sample->values + sample->count; end++) {
            int a = end[-1].variable, b = end->variable;
            is_ruled_out[a][b] |= !are_alike(&s->domains[a], &s->domains[b]) ||
                                  order_of(end[-1].text, end->text) >= 0 || s->is_interval[b][a];
            s->is_interval[a][b] = !is_ruled_out[a][b];
        }
    }
}

/* A list of different numbers that never passes the count in any case may well be of places in it.
 */
static void find_lists_of_places(Search *s) {
    for (size_t list = 0; list < s->probe.variable_count; list++) {
        Domain *domain = &s->domains[list];
        if (domain->holds != HOLDS_NUMBERS || domain->repeats_in_cases ||
            domain->most_values < LONG_ENOUGH_TO_TELL || domain->fields[0].has_ends ||
            domain->fields[0].places)
            continue;
        for (size_t count = 0; count < s->probe.variable_count; count++) {
            Relation within = {list, count, OP_LESS_EQUAL};
            bool is_kept = s->domains[count].is_count && count != list;
            for (size_t i = 0; is_kept && i < s->case_count; i++)
                is_kept = keeps_relation(&s->cases[i], within);
            if (!is_kept) continue;
            *APPEND(s->arena, s->relations, s->relation_count) = within;
            domain->is_distinct = true;
        }
    }
}

static void learn_lists(Search *s, size_t variable, const Uses *uses) {
    Domain *domain = &s->domains[variable];
    bool rises = false, falls = false;
    domain->fewest_ordinary = SIZE_MAX;
    for (const Sample *sample = s->cases; sample < s->cases + s->case_count; sample++) {
        Texts held = {0};
        size_t count = 0, ordinary = 0;
        Text last = {0};
        FOR_EACH_VALUE (value, sample) {
            if ((size_t)value->variable != variable) continue;
            count++;
            if (is_rogue(domain, value->text)) continue;
            int order = ordinary++ ? order_of(last, value->text) : 0;
            rises |= order < 0;
            falls |= order > 0;
            last = value->text;
            texts_add(s->arena, &held, value->text);
        }
        domain->repeats_in_cases |= held.count < ordinary;
        if (count > domain->most_values) domain->most_values = count;
        if (ordinary < domain->fewest_ordinary) domain->fewest_ordinary = ordinary;
    }
    if (s->hints.says_sorted && domain->most_values >= LONG_ENOUGH_TO_TELL)
        domain->direction = rises - falls;
    domain->said_count = statement_most(s->hints.text, domain->most_values);
    /* A limit that the solution knows of is one that it deals with, as a stack's size is. */
    for (size_t i = 0; i < s->probe.number_count; i++)
        if (s->probe.numbers[i] == (double)domain->said_count) domain->said_count = 0;
    bool is_searched =
        uses->searches && !s->hints.says_ties && !hints_name(&s->hints, text_of("how many"));
    domain->is_distinct = domain->stated.is_distinct ||
                          (!domain->repeats_in_cases && domain->holds != HOLDS_CHOICES &&
                           (!domain->singled.count || s->hints.says_distinct) &&
                           (s->hints.says_distinct || is_searched || domain->direction ||
                            domain->holds == HOLDS_NAMES));
}

static void apply_stated(Domain *domain) {
    const Stated *stated = &domain->stated;
    if (stated->has_range) {
        domain->holds = HOLDS_NUMBERS;
        int places = (int)fmax(stated->places, domain->fields[0].places);
        domain->fields[0] =
            (Range){true, .seen_low = stated->low, .seen_high = stated->high, .places = places};
        set_ends(domain->fields, stated->low, stated->high);
    } else if (stated->values.count) {
        domain->holds = HOLDS_CHOICES;
        domain->seen = stated->values;
    }
}

/* One that neither the solution nor the statement names, such as a wrong password. */
static bool has_unnamed_value(const Search *s, const Domain *domain) {
    FOR_EACH_TEXT (seen, domain->seen)
        if (!texts_have(domain->singled, *seen) && !hints_name(&s->hints, *seen)) return true;
    return false;
}

static bool is_in_capitals(Text text) {
    for (size_t i = 0; i < text.size; i++)
        if (!isupper((unsigned char)text.data[i])) return false;
    return text.size > 0;
}

/* In "Y if she was out or N if not", the solution may test for Y alone, and no case have N. */
static void add_named_codes(Search *s, Domain *domain) {
    if (!domain->seen.count || !is_in_capitals(domain->seen.items[0])) return;
    Text known = domain->seen.items[0], clause, word, previous = {0};
    for (size_t at = 0; (clause = take_clause(s->hints.text, &at)).data;) {
        bool follows_known = false;
        for (size_t in = 0; (word = take_token(clause, &in)).data; previous = word) {
            Text code = {word.data,
                         word.size - (ispunct((unsigned char)word.data[word.size - 1]) != 0)};
            if (follows_known && is_in_capitals(code) && (code.size == 1) == (known.size == 1) &&
                text_equal(previous, text_of("or"))) {
                texts_add(s->arena, &domain->seen, code);
                return;
            }
            follows_known |= text_equal(code, known);
        }
    }
}

void learn_domains(Search *s) {
    Uses *uses = ARENA_NEW(s->arena, Uses);
    uses->validates_text = validates_text(s);
    for (size_t i = 0; i < s->case_count; i++)
        learn_from_case(s, &s->cases[i], uses);
    for (size_t i = 0; i < s->probe.test_count; i++)
        if (uses->limits[i]) s->domains[__builtin_ctzll(uses->limits[i])].is_count = true;
    s->domains[UNREAD].holds = HOLDS_CHOICES;
    for (size_t i = 0; i < s->probe.variable_count; i++) {
        Domain *domain = &s->domains[i];
        const ProbedVariable *variable = &s->probe.variables[i];
        domain->holds = holding_of(s, i, uses);
        domain->admits_others =
            (s->hints.says_others ||
             ((s->hints.says_until || s->hints.says_otherwise) && has_unnamed_value(s, domain))) &&
            !variable->is_teachers && !variable->is_from_file && !variable->word_count;
        for (size_t j = 0; j < variable->word_count; j++)
            texts_add(s->arena, &domain->seen, text_of(variable->words[j]));
        if (domain->holds == HOLDS_CHOICES) add_named_codes(s, domain);
        for (size_t j = 0; domain->holds != HOLDS_TEXT && j < s->probe.test_count; j++)
            s->tests_whole_value[j] |= uses->variables_tested[j] >> i & 1;
        learn_lists(s, i, uses);
        learn_ranges(s, i);
        if (domain->holds == HOLDS_TEXT) learn_text(s, domain);
    }
    learn_tested_letters(s);
    share_ranges(s, uses);
    find_lists_of_places(s);
    if (s->hints.says_interval && !s->hints.says_checks) find_intervals(s);
    for (size_t i = 0; i < s->probe.variable_count; i++)
        apply_stated(&s->domains[i]);
}
