/* Whether the values of an input fit together, so that every right answer would agree on it. */
#include "service/grader/search/state.h"

static bool keeps_lists_in_form(const Search *s, const Sample *sample) {
    FOR_EACH_VALUE (value, sample) {
        const Domain *domain = &s->domains[value->variable];
        if ((!domain->is_distinct && !domain->direction) || is_rogue(domain, value->text)) continue;
        for (const Value *earlier = sample->values; earlier < value; earlier++) {
            if (earlier->variable != value->variable) continue;
            if ((domain->is_distinct && text_equal(earlier->text, value->text)) ||
                order_of(earlier->text, value->text) * domain->direction > 0)
                return false;
        }
    }
    return true;
}

bool keeps_relation(const Sample *sample, Relation relation) {
    FOR_EACH_VALUE (left, sample) {
        if ((size_t)left->variable != relation.left) continue;
        FOR_EACH_VALUE (right, sample)
            if ((size_t)right->variable == relation.right && left != right &&
                !holds(relation.op, order_of(left->text, right->text)))
                return false;
    }
    return true;
}

static bool is_input(const Sample *sample, const ProbeNote *note, double figure) {
    FOR_EACH_VALUE (value, sample)
        if (is_figure_of(note, figure, value->text)) return true;
    return false;
}

/* Where the question is silent, one right answer has > and another >=. */
static bool is_open_tie(const Search *s, const ProbeNote *note) {
    const ProbedTest *test = &s->probe.tests[note->subject];
    if (note->order || test->op < OP_LESS || test->has_constant || s->ties_in_cases[note->subject])
        return false;
    if (test->ranks)
        return s->hints.rules_out_ties ||
               !(s->hints.says_ties || (test->ranks_only_values && !s->hints.says_place));
    if (test->in_loop_heading || test->allows_for_equal) return false;
    return s->hints.rules_out_ties ||
           (s->hints.picks_one && !s->hints.says_ties && !s->hints.says_boundary);
}

/* FOR I ← First TO Last, where the input has them the wrong way round. A last of 0 is a count. */
static bool is_backward_range(const Search *s, const Sample *sample, const ProbeNote *note) {
    const ProbedTest *test = &s->probe.tests[note->subject];
    return test->counts && !test->has_constant && !holds(test->op, note->order) &&
           !s->skipped_in_cases[note->subject] && note->right != 0 &&
           is_input(sample, note, note->left) && is_input(sample, note, note->right);
}

/* A worked-out number that nothing lets be negative, such as a stay that ends before it begins. */
static bool is_unexpected_negative(const Search *s, const Sample *sample, const ProbeNote *note) {
    const ProbedTest *test = &s->probe.tests[note->subject];
    if (!test->has_constant || test->counts || varying_side(test, note) >= 0 || s->tests_sign ||
        s->negative_in_cases[note->subject] || is_direct(s, test))
        return false;
    FOR_EACH_VALUE (value, sample)
        if (value->text.size && *value->text.data == '-') return false;
    return true;
}

static bool keeps_lists_short(const Search *s, const Sample *sample) {
    size_t counts[PROBE_MAX_VARIABLES + 1] = {0};
    FOR_EACH_VALUE (value, sample) {
        const Domain *domain = &s->domains[value->variable];
        counts[value->variable] += !is_rogue(domain, value->text);
        if (domain->said_count && counts[value->variable] > domain->said_count) return false;
    }
    return true;
}

static bool keeps_lengths_equal(const Search *s, const Sample *sample) {
    size_t length = 0;
    FOR_EACH_VALUE (value, sample) {
        if (s->domains[value->variable].holds != HOLDS_TEXT) continue;
        if (length && value->text.size != length) return false;
        length = value->text.size;
    }
    return true;
}

static bool keeps_intervals(const Search *s, const Sample *sample) {
    for (const Value *end = sample->values + 1; end < sample->values + sample->count; end++)
        if (s->is_interval[end[-1].variable][end->variable] &&
            order_of(end[-1].text, end->text) >= 0)
            return false;
    return true;
}

/* A day and then a month, by the names of their variables. Years are not looked at. */
static bool keeps_dates_real(const Search *s, const Sample *sample) {
    static const int lengths[] = {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    for (const Value *next = sample->values + 1; next < sample->values + sample->count; next++) {
        double day, month;
        if (is_named(s, (size_t)next[-1].variable, "day") &&
            is_named(s, (size_t)next->variable, "month") && number_in(next[-1].text, &day) &&
            number_in(next->text, &month) && month >= 1 && month <= 12 &&
            day > lengths[(int)month - 1])
            return false;
    }
    return true;
}

bool is_fair(const Search *s, const Sample *sample) {
    bool is_running[PROBE_MAX_TESTS] = {0}; /* A FOR loop that is past its first test. */
    for (const ProbeNote *note = sample->notes; note < sample->notes + sample->note_count; note++) {
        if (note->kind != NOTE_TEST) continue;
        if (is_open_tie(s, note) || is_unexpected_negative(s, sample, note) ||
            (!is_running[note->subject] && is_backward_range(s, sample, note)))
            return false;
        is_running[note->subject] = holds(s->probe.tests[note->subject].op, note->order);
    }
    for (size_t i = 0; i < s->relation_count; i++)
        if (!keeps_relation(sample, s->relations[i])) return false;
    return keeps_lists_in_form(s, sample) && keeps_lists_short(s, sample) &&
           keeps_intervals(s, sample) &&
           (!s->hints.says_date || s->hints.says_checks || keeps_dates_real(s, sample)) &&
           (!s->hints.says_same_length || s->hints.says_checks_text ||
            keeps_lengths_equal(s, sample));
}
