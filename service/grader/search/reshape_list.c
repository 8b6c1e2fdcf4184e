/* Gives all the values of one variable an order or a pattern that small changes would seldom reach.
 */
#include "service/grader/search/state.h"

typedef struct {
    Value *values[LONG_INPUT];
    size_t count;
} List;

static void swap(Value *a, Value *b) {
    Text text = a->text;
    a->text = b->text;
    b->text = text;
}

static void sort(List *list, int direction) {
    for (size_t i = 1; i < list->count; i++)
        for (size_t j = i;
             j && order_of(list->values[j - 1]->text, list->values[j]->text) * direction > 0; j--)
            swap(list->values[j - 1], list->values[j]);
}

/* So few values repeat, and make sums and comparisons come out equal. */
static void fill_from_few(Search *s, List *list, size_t variable) {
    Text few[3];
    size_t count = 1 + pick(s, 3);
    for (size_t i = 0; i < count; i++)
        few[i] = pick(s, 2) ? list->values[pick(s, list->count)]->text : draw_ordinary(s, variable);
    for (size_t i = 0; i < list->count; i++)
        list->values[i]->text = few[pick(s, count)];
}

void reshape_list(Search *s, Sample *sample, size_t variable) {
    List list = {.count = 0};
    FOR_EACH_VALUE (value, sample)
        if ((size_t)value->variable == variable && !is_rogue(&s->domains[variable], value->text) &&
            list.count < LONG_INPUT)
            list.values[list.count++] = value;
    if (!list.count || variable == UNREAD) return;
    switch (pick(s, 6)) {
    case 0: sort(&list, 1); break;
    case 1: sort(&list, -1); break;
    case 2:
        for (size_t i = 1; i < list.count; i++)
            swap(list.values[i], list.values[pick(s, i + 1)]);
        break;
    case 3:
        for (size_t i = 0; i < list.count; i++)
            list.values[i]->text = draw_ordinary(s, variable);
        break;
    default: fill_from_few(s, &list, variable);
    }
}
