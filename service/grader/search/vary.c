/* Makes a candidate by changing an input a little. */
#include "service/grader/search/state.h"

#include <string.h>

enum { LEAST_SPARE = 4, MOST_SPARE = 24, MOST_CHANGES = 3, LONGEST_RECORD = 12 };

static Value *any_value(Search *s, const Sample *sample) {
    return &sample->values[pick(s, sample->count)];
}

static void redraw(Search *s, Value *value) {
    if (value->variable != UNREAD) value->text = draw_value(s, (size_t)value->variable);
}

static void nudge(Search *s, Value *value) {
    const Domain *domain = &s->domains[value->variable];
    Field fields[MAX_FIELDS];
    size_t count = fields_of(domain, value->text, fields), i = pick(s, count);
    if (domain->holds == HOLDS_TEXT) {
        value->text = vary_text(s, domain, value->text);
    } else if (count) {
        double by = pick(s, 2) ? unit_of(&domain->fields[i])
                               : s->probe.numbers[pick(s, s->probe.number_count)];
        double number = !pick(s, 12) ? 0 : fields[i].number + (pick(s, 2) ? by : -by);
        value->text = with_field(s->arena, value->text, fields[i], &domain->fields[i], number);
    } else {
        redraw(s, value);
    }
}

/* From this value up to the next one of its variable, such as a name and its marks. */
static size_t record_length(const Sample *sample, const Value *first) {
    const Value *end = first + 1;
    while (end < sample->values + sample->count && end->file == first->file &&
           end->variable != first->variable)
        end++;
    return (size_t)(end - first);
}

static void remove_record(Sample *sample, Value *first) {
    size_t length = record_length(sample, first);
    sample->count -= length;
    memmove(first, first + length,
            (size_t)(sample->values + sample->count - first) * sizeof *first);
}

static void insert_record(Search *s, Sample *sample, Value *first) {
    size_t length = record_length(sample, first);
    if (length > LONGEST_RECORD) return;
    memmove(first + length, first,
            (size_t)(sample->values + sample->count - first) * sizeof *first);
    sample->count += length;
    first += pick(s, 2) && !is_rogue(&s->domains[first->variable], first->text) ? length : 0;
    for (size_t i = 0; i < length; i++)
        if (first[i].variable != UNREAD)
            first[i].text = draw_ordinary(s, (size_t)first[i].variable);
}

/* Adds a few records, and as many to any count. */
static void lengthen(Search *s, Sample *sample, Value *first) {
    size_t before = sample->count, length = record_length(sample, first), added = 0;
    if (s->domains[first->variable].most_values < 2) return;
    for (size_t left = 2 + pick(s, 5); left-- && sample->count + length <= before + LONGEST_RECORD;
         added++)
        insert_record(s, sample, first);
    double count;
    FOR_EACH_VALUE (value, sample)
        if (s->domains[value->variable].is_count && number_in(value->text, &count))
            value->text = text_of(arena_format(s->arena, "%.0f", count + (double)added));
}

static void change_random(Search *s, Sample *sample) {
    size_t count = sample->model->scenario.random_count;
    const Scenario *other = &s->cases[pick(s, s->case_count)].scenario;
    if (!count || !other->random_count) return;
    double *random =
        memcpy(ARENA_ARRAY(s->arena, double, count), sample->random, count * sizeof *random);
    random[pick(s, count)] = other->random[pick(s, other->random_count)];
    sample->random = random;
}

static void change(Search *s, Sample *sample) {
    if (!sample->count || (sample->random && pick(s, 2))) {
        change_random(s, sample);
        return;
    }
    Value *value = any_value(s, sample), *other = any_value(s, sample);
    Text text = value->text;
    bool are_alike = s->domains[value->variable].holds == s->domains[other->variable].holds &&
                     value->variable != UNREAD && other->variable != UNREAD;
    switch (pick(s, 15)) {
    case 0:
    case 1: remove_record(sample, value); break;
    case 2: insert_record(s, sample, value); break;
    case 3:
        if (!are_alike) break;
        value->text = other->text;
        other->text = text;
        break;
    case 4:
        if (are_alike) value->text = other->text;
        break;
    case 5: lengthen(s, sample, value); break;
    case 6:
    case 7:
    case 8: nudge(s, value); break;
    case 9:
    case 10:
    case 11: reshape_list(s, sample, (size_t)value->variable); break;
    default: redraw(s, value);
    }
}

/* Taking out one record at a time would never make a long input short. */
static void shorten(Search *s, Sample *sample) {
    size_t left = sample->count * (1 + pick(s, 7)) / 8;
    Value *from = any_value(s, sample);
    while (sample->count > left && from < sample->values + sample->count - 1)
        remove_record(sample, from);
    FOR_EACH_VALUE (value, sample)
        if (s->domains[value->variable].is_count && pick(s, 2))
            value->text = text_of(arena_format(s->arena, "%zu", 1 + pick(s, LEAST_SPARE)));
}

static size_t spare_count(const Search *s, size_t variable) {
    size_t most = s->domains[variable].most_values;
    if (s->probe.variables[variable].is_from_file) return 0;
    return most < LEAST_SPARE ? LEAST_SPARE : most < MOST_SPARE ? most : MOST_SPARE;
}

/* The last of each variable's is one that may end a loop. */
static void add_spares(Search *s, Sample *sample) {
    for (size_t variable = 0; variable < s->probe.variable_count; variable++) {
        const Domain *domain = &s->domains[variable];
        for (size_t left = spare_count(s, variable); left--;) {
            bool ends = domain->singled.count && (!left || !pick(s, 3));
            Text text = ends ? domain->singled.items[pick(s, domain->singled.count)]
                             : draw_value(s, variable);
            sample->values[sample->count++] = (Value){text, (int16_t)variable, NOT_IN_FILE};
        }
    }
}

Sample vary(Search *s, const Sample *parent) {
    size_t room = parent->count + (size_t)MOST_CHANGES * LONGEST_RECORD;
    for (size_t variable = 0; variable < s->probe.variable_count; variable++)
        room += spare_count(s, variable);
    Sample candidate = *parent;
    candidate.aim = NULL;
    candidate.generation++;
    candidate.values = ARENA_ARRAY(s->arena, Value, room);
    if (parent->count) memcpy(candidate.values, parent->values, parent->count * sizeof(Value));
    if (candidate.count > LONG_INPUT && pick(s, 2)) shorten(s, &candidate);
    if (pick(s, 5) < 2) aim_at_test(s, &candidate);
    for (size_t left = candidate.aim ? 0 : 1 + pick(s, 2) * pick(s, MOST_CHANGES); left--;)
        change(s, &candidate);
    /* A solution that reads for ever would take them all. */
    if (!parent->model->scenario.input_may_end) add_spares(s, &candidate);
    return candidate;
}
