#include "service/cli/grade_output.h"

#include "service/base/buffer.h"
#include "service/cli/terminal.h"

enum { VERDICT_WIDTH = 14, SCORE_WIDTH = 7 };

static const char *string_at(const json_t *object, const char *name) {
    return json_string_value(json_object_get(object, name));
}

static int line_of(const json_t *object) {
    return (int)json_integer_value(json_object_get(object, "line"));
}

static const json_t *first_other_than(const json_t *list, const char *name, const char *value) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!text_equal(text_of(string_at(json_array_get(list, i), name)), text_of(value)))
            return json_array_get(list, i);
    return NULL;
}

static void describe_difference(const json_t *difference, Buffer *note) {
    const char *expected = string_at(difference, "expected"), *file = string_at(difference, "file");
    const char *actual = string_at(difference, "actual"), *hint = string_at(difference, "hint");
    if (file) buffer_printf(note, " %s:", file);
    if (expected) buffer_printf(note, " expected '%s'%s", expected, actual ? "," : ".");
    if (actual) buffer_printf(note, " got '%s'.", actual);
    if (hint) buffer_printf(note, " %s", hint);
}

static void describe(const json_t *grading, Buffer *note) {
    const json_t *error =
        first_other_than(json_object_get(grading, "diagnostics"), "severity", "warning");
    const json_t *failed =
        first_other_than(json_object_get(grading, "cases"), "verdict", "accepted");
    const json_t *fatal = json_object_get(failed, "fatal");
    const json_t *place = error ? error : fatal;
    if (string_at(grading, "error")) {
        buffer_append_string(note, string_at(grading, "error"));
        return;
    }
    if (failed) buffer_printf(note, "%s:", string_at(failed, "name"));
    if (json_is_object(place)) {
        const char *part = string_at(place, "source");
        buffer_printf(note, "%s%s%sline %d: %s%s", failed ? " " : "", part ? part : "",
                      part ? " " : "", line_of(place), string_at(place, "message"),
                      error ? "" : ".");
    }
    describe_difference(json_object_get(failed, "difference"), note);
}

void print_grade_heading(int width) {
    printf("%-*s  %-*s  %*s  FIRST FAILURE\n", width, "FILE", VERDICT_WIDTH, "VERDICT", SCORE_WIDTH,
           "SCORE");
}

void print_grade_row(const char *file, int width, const json_t *grading) {
    const json_t *earned = json_object_get(grading, "score");
    char score[64] = "-";
    if (json_is_number(earned))
        snprintf(score, sizeof score, "%g/%g", json_number_value(earned),
                 json_number_value(json_object_get(grading, "max_score")));
    Buffer note = buffer_new(4096);
    describe(grading, &note);
    print_safely(stdout, text_of(file));
    printf("%*s  %-*s  %*s%s", width - display_width(text_of(file)), "", VERDICT_WIDTH,
           string_at(grading, "verdict"), SCORE_WIDTH, score, note.size ? "  " : "");
    print_safely(stdout, buffer_text(&note));
    putchar('\n');
    buffer_free(&note);
}

void print_grade_json(const char *file, json_t *grading) {
    json_t *line = json_pack("{s:o}", "file", json_repaired(text_of(file)));
    json_object_update(line, grading);
    json_dumpf(line, stdout, JSON_WIRE);
    putchar('\n');
    json_decref(line);
}
