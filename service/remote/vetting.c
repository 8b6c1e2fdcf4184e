#include "service/remote/vetting.h"

#include <math.h>

static bool verdict_of(const json_t *object, Verdict *verdict) {
    return verdict_parse(json_string_value(json_object_get(object, "verdict")), verdict);
}

static bool nearly_equal(double a, double b) {
    return fabs(a - b) <= 1e-9 * fmax(fabs(a), fabs(b));
}

static bool all_are_objects(const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!json_is_object(json_array_get(list, i))) return false;
    return json_is_array(list);
}

/* The verdict and the score must be the ones that the cases add up to. */
static const char *flaw_in_cases(const json_t *cases, const JobResult *result) {
    if (!all_are_objects(cases) || json_array_size(cases) > PROBLEM_MAX_CASES)
        return "its cases are malformed";
    Verdict first_failure = VERDICT_ACCEPTED, verdict;
    double earned = 0, total = 0;
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *item = json_array_get(cases, i), *weight = json_object_get(item, "weight");
        const json_t *fatal = json_object_get(item, "fatal");
        if ((fatal && !json_is_null(fatal) && !json_is_object(fatal)) ||
            !verdict_of(item, &verdict) || !json_is_string(json_object_get(item, "name")) ||
            !json_is_boolean(json_object_get(item, "hidden")) || !json_is_number(weight) ||
            json_number_value(weight) < 0)
            return "a case is malformed";
        total += json_number_value(weight);
        if (verdict == VERDICT_ACCEPTED) earned += json_number_value(weight);
        if (first_failure == VERDICT_ACCEPTED) first_failure = verdict;
    }
    if (result->verdict == VERDICT_INTERNAL_ERROR) return NULL;
    if (!nearly_equal(earned, result->score)) return "its score is not that of its cases";
    if (result->verdict == VERDICT_COMPILE_ERROR || result->verdict == VERDICT_RULE_VIOLATION)
        return json_array_size(cases) ? "it has cases that cannot have run" : NULL;
    if (!nearly_equal(total, result->max_score)) return "cases are missing";
    return first_failure == result->verdict ? NULL : "its verdict is not that of its cases";
}

/* No other member is allowed, since a reply adds "id", "student" and so on beside these. */
static const char *flaw_in(json_t *grading, double max_score, JobResult *result) {
    const char *verdict = NULL, *error = NULL;
    json_t *score = NULL, *diagnostics = NULL, *cases = NULL;
    if (!grading ||
        json_unpack(grading, "{s:s, s:o, s:F, s?s, s:o, s:o !}", "verdict", &verdict, "score",
                    &score, "max_score", &result->max_score, "error", &error, "diagnostics",
                    &diagnostics, "cases", &cases) ||
        !verdict_parse(verdict, &result->verdict) || !all_are_objects(diagnostics))
        return "it is not a grading";
    result->score = json_number_value(score);
    if (result->verdict == VERDICT_INTERNAL_ERROR ? !json_is_null(score) : !json_is_number(score))
        return "its score is malformed";
    if (!nearly_equal(result->max_score, max_score) || result->score > result->max_score)
        return "it is marked out of the wrong total";
    return flaw_in_cases(cases, result);
}

Error vet_grading(double max_score, JobResult *result, Refusal *why) {
    Text text = buffer_text(&result->json);
    json_t *grading = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, NULL);
    const char *flaw = flaw_in(grading, max_score, result);
    buffer_resize(&result->json, 0);
    if (!flaw && buffer_append_json(&result->json, grading, JSON_WIRE)) flaw = "it is too large";
    json_decref(grading);
    return flaw ? refuse(why, ERR_MALFORMED, "a remote grader's result was refused: %s", flaw) : OK;
}
