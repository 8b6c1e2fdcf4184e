/* The numbers that a variable may be given. */
#include "service/grader/search/state.h"

#include <math.h>
#include <string.h>

enum { ENOUGH_ROUNDS = 4 /* A count may be this large, even if the cases' are smaller. */ };

static bool is_multiple(double number, double step) {
    return fabs(remainder(number, step)) < 1e-9;
}

bool is_in_range(const Range *range, double number) {
    return range->is_known && number >= range->low && number <= range->high &&
           (range->step == 0 || is_multiple(number, range->step));
}

void set_ends(Range *range, double least, double most) {
    range->has_ends = true;
    range->low = range->least = least;
    range->high = range->most = most;
}

static void take_in(Range *range, Field field) {
    if (!range->is_known)
        *range = (Range){true, field.number, field.number, .width = (int)field.size};
    range->seen_low = range->low = fmin(range->low, field.number);
    range->seen_high = range->high = fmax(range->high, field.number);
    if (field.places > range->places) range->places = field.places;
    range->is_padded |= field.size > 1 && !field.places && field.number >= 0 &&
                        field.number < pow(10, (double)field.size - 1);
    if (range->width != (int)field.size) range->width = 0;
}

static bool try_ends(Range *range, double least, double most) {
    if (range->low < least || range->high > most) return false;
    set_ends(range, least, most);
    range->is_firm = true;
    return true;
}

/* Nobody states the range of a bit, an hour, a minute or a month. */
static bool find_customary_ends(const Search *s, const Domain *domain, Range *range) {
    if (s->hints.says_bits && !domain->is_count && try_ends(range, 0, 1)) return true;
    size_t variable = (size_t)(domain - s->domains);
    if (s->hints.says_date && !s->hints.says_clock && is_named(s, variable, "month") &&
        !strcasestr(s->probe.variables[variable].name, "months"))
        return try_ends(range, 1, 12);
    if (!s->hints.says_clock) return false;
    if (domain->holds == HOLDS_RECORDS && same_layout(domain->seen.items[0], text_of("0:0"))) {
        if (range == domain->fields) return try_ends(range, 0, 23);
        range->width = 2;
        return try_ends(range, 0, 59);
    }
    if (is_named(s, variable, "hour")) return try_ends(range, 0, 23);
    return (is_named(s, variable, "min") || is_named(s, variable, "sec")) && try_ends(range, 0, 59);
}

static bool is_a_counts(const Search *s, const StatedRange *range) {
    for (const Domain *count = s->domains; count < s->domains + s->probe.variable_count; count++) {
        double seen;
        StatedRange own;
        if (count->is_count && number_in(count->seen.items[0], &seen) &&
            statement_range(s->hints.text,
                            (RangeWanted){FOR_COUNT, seen, seen, s->last_range_place}, &own) &&
            own.place == range->place)
            return !count->fields[0].has_ends || count->fields[0].most == range->high;
    }
    return false;
}

static bool find_stated_ends(Search *s, const Domain *domain, Range *range) {
    RangeUse use = domain->is_count ? FOR_COUNT : FOR_ANY;
    for (size_t i = 0; !domain->is_count && i < s->probe.variable_count; i++)
        if (s->domains[i].is_count) use = FOR_OTHER;
    StatedRange stated;
    if (!statement_range(s->hints.text,
                         (RangeWanted){use, range->low, range->high, s->last_range_place}, &stated))
        return false;
    if (!domain->is_count && stated.is_in_brackets && is_a_counts(s, &stated)) return false;
    s->last_range_place = stated.place;
    set_ends(range, stated.low, stated.high);
    range->is_firm = stated.is_of_input;
    return true;
}

static bool has_negative_value(const Search *s) {
    for (const Domain *domain = s->domains; domain < s->domains + s->probe.variable_count; domain++)
        FOR_EACH_TEXT (seen, domain->seen)
            if (seen->size && *seen->data == '-' && !is_rogue(domain, *seen)) return true;
    return false;
}

/* Where the cases show which variable the statement means, the others stay positive. */
static bool may_be_negative(const Search *s, const Range *range) {
    return s->probe.starts_far_below_zero || (s->hints.says_negative && !s->hints.says_until &&
                                              (range->low < 0 || !has_negative_value(s)));
}

static double least_to_try(const Search *s, const Domain *domain, const Range *range) {
    const Hints *hints = &s->hints;
    if (range->width > 2) return pow(10, range->width - 1);
    if (hints->says_above_one) return 2;
    bool is_list = domain->most_values > 1 && !domain->is_count;
    /* Had 0 been no value, it would have served to end the list. */
    bool ends_below_zero =
        hints->text.size && !hints->says_positive && texts_have(domain->singled, text_of("-1"));
    return is_list && (hints->allows_zero || ends_below_zero) ? 0 : 1;
}

/* A question that allows 40 nearly always allows 3, but one that allows 40 may not allow 400. */
static void guess_ends(const Search *s, const Domain *domain, Range *range) {
    if (s->hints.says_date && range->low >= 1900 && range->high <= 2100) {
        range->low--;
        range->high++;
        return;
    }
    if (domain->is_count)
        range->high = fmax(range->high, ENOUGH_ROUNDS);
    else if (range->high > 0 && range->high < ENOUGH_ROUNDS && !domain->singled.count &&
             !domain->is_ordered_by_test)
        range->high = 9; /* So few numbers would hide a slip in arithmetic. */
    if (domain->holds == HOLDS_NUMBERS || range->width <= 2)
        range->low = fmin(range->low, least_to_try(s, domain, range));
    if (!domain->is_count && may_be_negative(s, range))
        range->low = fmin(range->low, -fabs(range->high));
    if (range->high < 0) range->high = -1;
    /* Where one code opens the door and any other does not, the next one up is as good as any. */
    for (size_t i = 0; domain->admits_others && i < domain->singled.count; i++) {
        double code;
        if (number_in(domain->singled.items[i], &code) && code == range->high &&
            !domain->is_count && fmod(code, 10) != 0)
            range->high++;
    }
}

static void extend(Search *s, const Domain *domain, Range *range) {
    bool keeps_width =
        range->is_padded ||
        (range->width > 2 && (domain->holds == HOLDS_RECORDS || s->hints.says_digits));
    if (!keeps_width || range->places) range->width = 0;
    if (!find_customary_ends(s, domain, range) && !find_stated_ends(s, domain, range))
        guess_ends(s, domain, range);
    range->is_firm &= !s->hints.says_checks;
}

/* The statement's step, if every value in the cases keeps to it. */
static double step_of(const Search *s, const Domain *domain) {
    double step = statement_step(s->hints.text), number;
    if (step == 0 || domain->holds != HOLDS_NUMBERS || domain->is_count || domain->seen.count < 2)
        return 0;
    FOR_EACH_TEXT (seen, domain->seen)
        if (!is_rogue(domain, *seen) && !(number_in(*seen, &number) && is_multiple(number, step)))
            return 0;
    return step;
}

void learn_ranges(Search *s, size_t variable) {
    Domain *domain = &s->domains[variable];
    for (size_t i = 0; i < domain->seen.count; i++) {
        Field fields[MAX_FIELDS];
        if (is_rogue(domain, domain->seen.items[i])) continue;
        for (size_t count = fields_of(domain, domain->seen.items[i], fields); count--;)
            take_in(&domain->fields[count], fields[count]);
    }
    /* No case reaches this read, or gives it more than a rogue value. */
    if (domain->holds == HOLDS_NUMBERS && !domain->fields[0].is_known)
        domain->fields[0] = (Range){true, 1, 10, 1, 10, .places = 0};
    if (s->probe.variables[variable].is_real && !domain->fields[0].places)
        domain->fields[0].places = 1;
    domain->fields[0].step = step_of(s, domain);
    for (Range *range = domain->fields; range < domain->fields + MAX_FIELDS; range++)
        if (range->is_known) extend(s, domain, range);
}
