/* Changes an input so that one of the solution's tests finds its sides equal, or just apart. */
#include "service/grader/search/state.h"

#include <ctype.h>
#include <math.h>

typedef struct {
    Value *value;
    Field field;
    const Range *range;
} Place;

/* One of the sample's numbers, with each as likely. `wanted` may be NULL, for any of them. */
static bool pick_place(Search *s, const Sample *sample, const double *wanted, Place *place) {
    size_t found = 0;
    FOR_EACH_VALUE (value, sample) {
        const Domain *domain = &s->domains[value->variable];
        Field fields[MAX_FIELDS];
        if (!wanted && (domain->is_count || is_rogue(domain, value->text))) continue;
        for (size_t i = fields_of(domain, value->text, fields); i--;)
            if ((!wanted || fields[i].number == *wanted) && (!pick(s, ++found) || found == 1))
                *place = (Place){value, fields[i], &domain->fields[i]};
    }
    return found > 0;
}

static Value *pick_whole(Search *s, const Sample *sample, const ProbeNote *note, double figure) {
    Value *picked = NULL;
    size_t found = 0;
    FOR_EACH_VALUE (value, sample)
        if (value->variable != UNREAD && is_figure_of(note, figure, value->text) &&
            !pick(s, ++found))
            picked = value;
    return picked;
}

static void set(Search *s, Place place, double number) {
    place.value->text = with_field(s->arena, place.value->text, place.field, place.range, number);
}

static double beside(Search *s, double number, double unit) {
    return number + unit * ((double)pick(s, 3) - 1);
}

/* The test is of one character within a text. A digest of one byte is its capital. */
static bool aim_character(Search *s, Sample *sample, const ProbedTest *test,
                          const ProbeNote *note) {
    double own = varying_side(test, note), wanted = constant_side(test, note);
    if (!test->has_constant && pick(s, 2)) {
        own = note->right;
        wanted = note->left;
    }
    if (!(wanted >= ' ' && wanted <= '~')) return false;
    Value *picked = NULL;
    size_t place = 0, found = 0;
    FOR_EACH_VALUE (value, sample) {
        if (s->domains[value->variable].holds != HOLDS_TEXT) continue;
        for (size_t at = 0; at < value->text.size; at++) {
            if (own > '~' || probe_digest(value->text.data + at, 1) != own || pick(s, ++found))
                continue;
            picked = value;
            place = at;
        }
    }
    if (!picked) return false;
    char *text = arena_copy(s->arena, picked->text.data, picked->text.size);
    text[place] = (char)(test->text.size == 1                  ? *test->text.bytes
                         : islower((unsigned char)text[place]) ? tolower((int)wanted)
                                                               : (int)wanted);
    picked->text.data = text;
    return true;
}

static bool aim_text(Search *s, Sample *sample, const ProbedTest *test, const ProbeNote *note) {
    Value *value = pick_whole(s, sample, note, varying_side(test, note));
    Value *other = test->has_constant ? NULL : pick_whole(s, sample, note, note->right);
    if (!value || (!test->text.bytes && !other)) return aim_character(s, sample, test, note);
    if (other && pick(s, 2)) {
        other->text = value->text;
        return true;
    }
    value->text = other ? other->text : (Text){test->text.bytes, test->text.size};
    sample->is_aimed_directly = test->is_plain && !other;
    return true;
}

static bool aim_length(Search *s, Sample *sample, double length, double wanted) {
    FOR_EACH_VALUE (value, sample) {
        if (s->domains[value->variable].holds != HOLDS_TEXT || (double)value->text.size != length)
            continue;
        value->text = resize_text(s, value->text, (size_t)fmin(fmax(beside(s, wanted, 1), 1), 1e6));
        return true;
    }
    return false;
}

/* Supposes that the side is a sum of the inputs, a difference, a mean or a multiple. */
static bool aim_from_afar(Search *s, Sample *sample, const ProbedTest *test, double gap) {
    Place place;
    if (!pick_place(s, sample, NULL, &place)) return false;
    double factor = s->probe.numbers[pick(s, s->probe.number_count)], like = 0;
    FOR_EACH_VALUE (value, sample)
        like += value->variable == place.value->variable &&
                !is_rogue(&s->domains[value->variable], value->text);
    const double scales[] = {1, 1, 1, -1, 0.5, -0.5, like, factor, factor != 0 ? 1 / factor : 1};
    double left =
        beside(s, gap * scales[pick(s, sizeof scales / sizeof *scales)], unit_of(place.range));
    if (s->may_leave_ranges && s->is_one_sided[test - s->probe.tests] && pick(s, 3)) {
        double further = place.range->high * (double)(2 + pick(s, 4));
        set(s, place, pick(s, 2) ? place.field.number + left : further);
        return true;
    }
    for (size_t tries = 2 * sample->count; tries-- && left != 0;) {
        double number = fmin(fmax(place.field.number + left, place.range->low), place.range->high);
        left -= number - place.field.number;
        set(s, place, number);
        if (!pick_place(s, sample, NULL, &place)) break;
    }
    return true;
}

static bool aim_number(Search *s, Sample *sample, const ProbedTest *test, const ProbeNote *note) {
    double own = varying_side(test, note), wanted = constant_side(test, note);
    if (!test->has_constant && pick(s, 2)) {
        own = note->right;
        wanted = note->left;
    }
    if (!(fabs(own) < 1e15 && fabs(wanted) < 1e15)) return false;
    if (test->is_length) return aim_length(s, sample, own, wanted);
    Place place;
    if (!is_direct(s, test) || !pick(s, 5)) return aim_from_afar(s, sample, test, wanted - own);
    if (pick_place(s, sample, &own, &place)) {
        set(s, place, beside(s, wanted, unit_of(place.range)));
    } else {
        Value *choice = pick_whole(s, sample, note, own);
        if (!choice) return aim_from_afar(s, sample, test, wanted - own);
        choice->text = text_of(arena_format(s->arena, "%.15g", wanted));
    }
    sample->is_aimed_directly = test->has_constant;
    return true;
}

void aim_at_test(Search *s, Sample *candidate) {
    /* Each test is as likely, however often it was made. */
    const ProbeNote *notes[PROBE_MAX_TESTS];
    uint16_t times[PROBE_MAX_TESTS] = {0}, made[PROBE_MAX_TESTS];
    size_t made_count = 0;
    for (size_t i = 0; i < candidate->note_count; i++) {
        const ProbeNote *note = &candidate->notes[i];
        if (note->kind != NOTE_TEST || s->probe.tests[note->subject].counts) continue;
        if (!times[note->subject]++) made[made_count++] = note->subject;
        if (times[note->subject] == 1 || !pick(s, times[note->subject]))
            notes[note->subject] = note;
    }
    if (!made_count) return;
    size_t number = made[pick(s, made_count)];
    for (int tries = 0; tries < 2 && !s->is_one_sided[number]; tries++)
        number = made[pick(s, made_count)];
    const ProbedTest *test = &s->probe.tests[number];
    candidate->is_aimed_directly = false;
    if ((notes[number]->is_text ? aim_text : aim_number)(s, candidate, test, notes[number]))
        candidate->aim = test;
}
