#include "compiler/outline.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static const char original[] = "DECLARE Total, I : INTEGER\n"
                               "Total ← 0\n"
                               "FOR I ← 1 TO 10\n"
                               "    IF I MOD 2 = 0 THEN\n"
                               "        Total ← Total + I\n"
                               "    ENDIF\n"
                               "NEXT I\n"
                               "OUTPUT \"Total: \", Total\n";

static Outline outline(const char *text) {
    return outline_of_source((SourceBytes){text, strlen(text)});
}

static bool same_outline(const char *a_text, const char *b_text) {
    Outline a = outline(a_text), b = outline(b_text);
    bool same = a.count == b.count;
    for (size_t i = 0; same && i < a.count; i++)
        same = a.items[i].symbol == b.items[i].symbol;
    free(a.items);
    free(b.items);
    return same;
}

static void disguises_leave_no_trace(void **state) {
    (void)state;
    assert_true(same_outline(original, "// all my own work\n"
                                       "dim sum as integer = 0\n\n"
                                       "for k = 1 to 10 do\n"
                                       "if (k % 2) == 0 then sum += k\n"
                                       "endfor\n"
                                       "print('The answer is ', sum)"));
}

static void logic_leaves_a_trace(void **state) {
    (void)state;
    assert_false(same_outline("X ← A + B", "X ← A * B"));
    assert_false(same_outline("X ← 1", "X ← 2"));
    assert_false(same_outline("IF A THEN\nX ← B\nENDIF\nX ← B", "IF A THEN\nX ← B\nX ← B\nENDIF"));
    assert_false(
        same_outline("IF A THEN\nX ← B\nELSE\nX ← B\nENDIF", "IF A THEN\nX ← B\nX ← B\nENDIF"));
}

static void items_follow_the_lines(void **state) {
    (void)state;
    Outline found = outline(original);
    assert_int_equal(found.items[0].line, 2);
    assert_int_equal(found.items[found.count - 1].line, 8);
    for (size_t i = 1; i < found.count; i++)
        assert_true(found.items[i - 1].line <= found.items[i].line);
    free(found.items);
}

static void a_mistake_loses_only_its_line(void **state) {
    (void)state;
    assert_true(same_outline("X ← 1\nnot a statement\nOUTPUT X", "X ← 1\nOUTPUT X"));
    assert_int_equal(outline_of_source((SourceBytes){0}).count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(disguises_leave_no_trace),
        cmocka_unit_test(logic_leaves_a_trace),
        cmocka_unit_test(items_follow_the_lines),
        cmocka_unit_test(a_mistake_loses_only_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
