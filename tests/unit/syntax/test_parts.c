/* The messages that arise only when a teacher's code calls the student's. */
#include "compiler/compiler.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static void assert_error(const char *student, const char *code, Span place, const char *message) {
    static const char postlude[] = "\n\nCALL Show(1, \"a\")";
    CompileRequest request = {.parts = {[PART_STUDENT] = {student, strlen(student)},
                                        [PART_POSTLUDE] = {postlude, strlen(postlude)}}};
    Compilation *compilation = compilation_new(&request);
    size_t count = 0;
    const Diagnostic *found = compilation_diagnostics(compilation, &count);
    assert_int_equal(count, 1);
    assert_string_equal(found->code, code);
    assert_int_equal(found->span.part, place.part);
    assert_int_equal(found->span.line, place.line);
    assert_string_equal(found->message, message);
    compilation_free(compilation);
}

static void missing_routine(void **state) {
    (void)state;
    assert_error("OUTPUT 1", "missing-routine", (Span){PART_POSTLUDE, .line = 3},
                 "The question needs PROCEDURE Show(INTEGER, STRING), but your program has no "
                 "routine of that name.");
}

static void mismatched_routine(void **state) {
    (void)state;
    assert_error(
        "\nPROCEDURE Show(N : INTEGER)\nENDPROCEDURE", "mismatched-routine",
        (Span){PART_STUDENT, .line = 2},
        "The question needs PROCEDURE Show(INTEGER, STRING), but this heading is different.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(missing_routine),
        cmocka_unit_test(mismatched_routine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
