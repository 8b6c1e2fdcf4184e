/* What a student may see. Every member is copied by name, so a new one is secret until listed. */
#include "service/grading/problem.h"

#include <string.h>

typedef json_t *View(const json_t *object);

/* `names` ends with NULL. */
static json_t *copy_of(const json_t *object, const char *const *names) {
    json_t *copy = json_object();
    for (; copy && *names; names++) {
        const json_t *value = json_object_get(object, *names);
        if (!value || json_object_set_new(copy, *names, json_deep_copy(value)) == 0) continue;
        json_decref(copy);
        return NULL;
    }
    return copy;
}

#define COPY(object, ...) copy_of(object, (const char *const[]){__VA_ARGS__, NULL})

/* Takes over both, and gives NULL if either is. */
static json_t *with(json_t *object, const char *name, json_t *value) {
    if (json_object_set_new(object, name, value) == 0) return object;
    json_decref(object);
    return NULL;
}

/* Adds the view of a member, or of each of its items, if the original has that member. */
static json_t *with_view(json_t *object, const json_t *original, const char *name, View *view) {
    const json_t *member = json_object_get(original, name);
    if (!member) return object;
    if (!json_is_array(member))
        return with(object, name, json_is_object(member) ? view(member) : json_null());
    json_t *items = json_array();
    for (size_t i = 0; items && i < json_array_size(member); i++) {
        if (json_array_append_new(items, view(json_array_get(member, i))) == 0) continue;
        json_decref(items);
        items = NULL;
    }
    return with(object, name, items);
}

static bool is_visible(const json_t *item) {
    return json_is_false(json_object_get(item, "hidden"));
}

static json_t *view_of_checker(const json_t *checker) {
    return COPY(checker, "mode", "ignore_case", "prompts", "tolerance", "kattis",
                "space_sensitive");
}

static json_t *view_of_stated_case(const json_t *item) {
    if (!is_visible(item)) return COPY(item, "name", "hidden", "weight");
    return COPY(item, "name", "hidden", "weight", "stdin", "setup", "files", "random", "seed",
                "today", "stdout", "expect_files", "expect_fatal", "must_not_contain");
}

json_t *student_view_of_problem(const json_t *problem, const json_t *derived) {
    json_t *view = COPY(problem, "title", "statement", "starter", "main", "strict", "limits",
                        "rules", "opens_at", "due_at", "closes_at", "late_percent_per_day",
                        "max_attempts", "counts", "marks");
    view = with_view(view, problem, "checker", view_of_checker);
    view = with_view(view, problem, "cases", view_of_stated_case);
    const json_t *cases = json_object_get(view, "cases");
    for (size_t i = 0; i < json_array_size(cases); i++) {
        json_t *item = json_array_get(cases, i);
        json_t *more = json_object_get(derived, json_string_value(json_object_get(item, "name")));
        if (!more || !is_visible(item) || json_object_update_new(item, json_deep_copy(more)) == 0)
            continue;
        json_decref(view);
        return NULL;
    }
    return view;
}

/* The detail speaks in the names of the code that failed. */
static json_t *view_of_fatal(const json_t *fatal) {
    if (!json_object_get(fatal, "source")) return COPY(fatal, "line", "message", "detail");
    return with(COPY(fatal, "source", "line", "message"), "detail", json_null());
}

static json_t *view_of_diagnostic(const json_t *diagnostic) {
    const char *code = json_string_value(json_object_get(diagnostic, "code"));
    json_t *view = COPY(diagnostic, "severity", "code", "source", "line", "column", "length",
                        "message", "hint");
    if (!json_object_get(diagnostic, "source") ||
        (code && (strcmp(code, "missing-routine") == 0 || strcmp(code, "mismatched-routine") == 0)))
        return view;
    view = with(view, "message",
                json_string("The teacher's code for this problem does not fit your program."));
    return with(view, "hint",
                json_string("Check that your names and types are the ones in the question."));
}

static json_t *view_of_graded_case(const json_t *item) {
    if (!is_visible(item)) return COPY(item, "name", "hidden", "weight", "verdict");
    json_t *view = COPY(item, "name", "hidden", "weight", "verdict", "steps", "memory_bytes",
                        "stdin", "expected", "stdout", "difference", "feedback", "truncated");
    return with_view(view, item, "fatal", view_of_fatal);
}

json_t *student_view_of_result(const json_t *result) {
    json_t *view = COPY(result, "verdict", "score", "max_score", "stdout", "steps", "memory_bytes",
                        "files", "expected", "difference", "feedback", "truncated");
    view = with_view(view, result, "diagnostics", view_of_diagnostic);
    view = with_view(view, result, "fatal", view_of_fatal);
    return with_view(view, result, "cases", view_of_graded_case);
}
