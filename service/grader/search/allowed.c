/* Whether the question allows each value of an input. */
#include "service/grader/search/state.h"

#include <math.h>
#include <string.h>

enum { MOST_WIDENING = 10 /* Times the largest number so far, to reach a test from afar. */ };

bool holds(Operator op, int order) {
    switch (op) {
    case OP_EQUAL: return order == 0;
    case OP_NOT_EQUAL: return order != 0;
    case OP_LESS: return order < 0;
    case OP_LESS_EQUAL: return order <= 0;
    case OP_GREATER: return order > 0;
    default: return order >= 0;
    }
}

static bool is_stated(const Domain *domain) {
    return domain->stated.has_range || domain->stated.values.count;
}

static bool is_excluded_zero(const Search *s, Text text) {
    double number;
    return s->hints.says_not_zero && number_in(text, &number) && number == 0;
}

static bool is_choice_in_other_case(const Search *s, const Domain *domain, Text text) {
    if (!s->hints.says_either_case || !s->probe.converts_case) return false;
    FOR_EACH_TEXT (seen, domain->seen)
        if (equal_when_folded(text, *seen, FOLD_ASCII)) return true;
    return false;
}

static bool is_in_domain(const Search *s, const Domain *domain, Text text) {
    double number;
    if (is_stated(domain))
        return texts_have(domain->stated.values, text) ||
               (domain->stated.has_range && number_in(text, &number) &&
                is_in_range(domain->fields, number));
    if (texts_have(domain->seen, text) || texts_have(domain->singled, text)) return true;
    if (is_excluded_zero(s, text) || trim(text).size != text.size || !text.size) return false;
    Field fields[MAX_FIELDS];
    size_t count = fields_of(domain, text, fields);
    for (size_t i = 0; i < count; i++)
        if (!is_in_range(&domain->fields[i], fields[i].number) ||
            fields[i].places > domain->fields[i].places)
            return false;
    switch (domain->holds) {
    case HOLDS_NUMBERS: return count > 0;
    case HOLDS_CHOICES:
        return domain->admits_others || is_choice_in_other_case(s, domain, text) ||
               (number_in(text, &number) && hints_name(&s->hints, text));
    case HOLDS_RECORDS:
        for (size_t i = 0; i < domain->seen.count; i++)
            if (same_layout(text, domain->seen.items[i])) return true;
        return false;
    case HOLDS_NAMES: return !number_in(text, &number);
    case HOLDS_TEXT: return is_allowed_text(s, domain, text);
    }
    return false;
}

static bool is_plausible_zero(const Search *s, const Domain *domain, Text text) {
    return text_equal(text, text_of("0")) && domain->holds == HOLDS_NUMBERS && !is_stated(domain) &&
           !domain->is_count && domain->fields[0].low == 1 && !domain->fields[0].has_ends &&
           !s->hints.says_positive && !s->hints.says_not_zero;
}

bool is_within_domains(const Search *s, Sample *sample) {
    sample->is_doubtful = false;
    FOR_EACH_VALUE (value, sample) {
        const Domain *domain = &s->domains[value->variable];
        if (value->variable == UNREAD || is_in_domain(s, domain, value->text)) continue;
        if (!is_plausible_zero(s, domain, value->text)) return false;
        sample->is_doubtful = true;
    }
    return true;
}

/* A number may pass below 1 only where the solution asks about that very number. */
static bool may_widen_to(const Search *s, const Sample *sample, const Range *range, double number,
                         bool is_new_outcome) {
    if ((sample->is_aimed_directly && is_direct(s, sample->aim)) || is_in_range(range, number))
        return true;
    return is_new_outcome && !range->has_ends && number > 0 &&
           number <= MOST_WIDENING * range->high;
}

/* A branch for more than 40 is for 42 as well as 41. But hours stop at 24, and marks at 100. */
static double a_little_past(double number) {
    double past = number + floor(number / 20);
    return number <= 24 ? number : number <= 100 ? fmin(past, 100) : past;
}

static bool widen(Search *s, const Sample *sample, Domain *domain, Text text, bool is_new_outcome) {
    if (is_stated(domain) || is_excluded_zero(s, text)) return false;
    const ProbedTest *aim = sample->aim;
    if (domain->holds == HOLDS_NUMBERS && domain->fields[0].is_firm) return false;
    if (sample->is_aimed_directly && (aim->op < OP_LESS || domain->holds == HOLDS_CHOICES)) {
        if (!is_new_outcome ||
            (aim->text.size && !text_equal(text, (Text){aim->text.bytes, aim->text.size})))
            return false;
        texts_add(s->arena, &domain->singled, text);
        return true;
    }
    if (aim->is_length && domain->holds == HOLDS_TEXT && text.size > domain->longest) {
        domain->longest = text.size + 2;
        return true;
    }
    Field fields[MAX_FIELDS];
    size_t count = fields_of(domain, text, fields);
    for (size_t i = 0; i < count; i++) {
        Range *range = &domain->fields[i];
        if (!may_widen_to(s, sample, range, fields[i].number, is_new_outcome)) return false;
        /* A count that the solution refuses is no reason to try every count up to it. */
        if (domain->is_count || (fields[i].number <= 0 && range->low > 0)) {
            texts_add(s->arena, &domain->seen, text);
            continue;
        }
        range->low = fmin(range->low, fields[i].number);
        if (fields[i].number > range->high) range->high = a_little_past(fields[i].number);
    }
    return count > 0;
}

bool widen_domains(Search *s, const Sample *sample, bool is_new_outcome) {
    const Value *stray = NULL;
    FOR_EACH_VALUE (value, sample) {
        if (value->variable == UNREAD || is_in_domain(s, &s->domains[value->variable], value->text))
            continue;
        if (stray && !text_equal(stray->text, value->text)) return false;
        stray = value;
    }
    return !stray || widen(s, sample, &s->domains[stray->variable], stray->text, is_new_outcome);
}

/* An empty list, where every case has something in it. */
bool lacks_ordinary_values(const Search *s, const Sample *sample) {
    size_t ordinary[PROBE_MAX_VARIABLES + 1] = {0}, rogues[PROBE_MAX_VARIABLES + 1] = {0};
    FOR_EACH_VALUE (value, sample)
        (is_rogue(&s->domains[value->variable], value->text) ? rogues
                                                             : ordinary)[value->variable]++;
    for (size_t i = 0; i < s->probe.variable_count; i++) {
        const Domain *domain = &s->domains[i];
        if (!ordinary[i] && domain->fewest_ordinary && domain->most_values > 1 &&
            (rogues[i] || s->probe.variables[i].is_from_file))
            return true;
    }
    return false;
}

double cost_of(const Search *s, const Sample *sample) {
    double cost = sample->is_doubtful;
    FOR_EACH_VALUE (value, sample) {
        const Domain *domain = &s->domains[value->variable];
        Field fields[MAX_FIELDS];
        cost += 1 + 0.01 * (double)value->text.size;
        if (texts_have(domain->seen, value->text) || texts_have(domain->singled, value->text))
            continue;
        cost += domain->holds == HOLDS_NUMBERS ? 0.02 : 0.3;
        for (size_t i = fields_of(domain, value->text, fields); i--;)
            cost += 0.2 * (fields[i].number < domain->fields[i].seen_low ||
                           fields[i].number > domain->fields[i].seen_high);
    }
    return cost;
}
