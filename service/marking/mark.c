#include "service/marking/mark.h"

#include <math.h>

enum { SECONDS_PER_DAY = 24 * 60 * 60 };

void terms_extend(Terms *terms, const Extension *extension) {
    const Terms *given = &extension->terms;
    if (given->opens_at != UNSET) terms->opens_at = given->opens_at;
    if (given->due_at != UNSET) terms->due_at = given->due_at;
    /* A later due time would be worth nothing if the problem closed before it. */
    if (terms->closes_at != UNSET && given->due_at > terms->closes_at)
        terms->closes_at = given->due_at;
    if (given->closes_at != UNSET) terms->closes_at = given->closes_at;
    if (given->max_attempts != UNSET) terms->max_attempts = given->max_attempts;
    if (extension->extra_attempts != UNSET && terms->max_attempts != UNSET)
        terms->max_attempts += extension->extra_attempts;
}

bool terms_have_opened(const Terms *terms, int64_t now) {
    return terms->opens_at == UNSET || now >= terms->opens_at;
}

bool terms_have_closed(const Terms *terms, int64_t now) {
    return terms->closes_at != UNSET && now > terms->closes_at;
}

double mark_round(double score) {
    return round(score * 100) / 100;
}

/* A day that has begun counts as a whole one. */
static int64_t days_late(const Terms *terms, int64_t submitted_at) {
    if (terms->due_at == UNSET || submitted_at <= terms->due_at) return 0;
    return (submitted_at - terms->due_at + SECONDS_PER_DAY - 1) / SECONDS_PER_DAY;
}

void mark_add(Mark *mark, const Scheme *scheme, const Terms *terms, const Attempt *attempt) {
    bool counts = !attempt->queued && attempt->verdict != VERDICT_COMPILE_ERROR &&
                  attempt->verdict != VERDICT_INTERNAL_ERROR;
    mark->stale |= attempt->stale;
    mark->attempts += (counts || attempt->queued) && !attempt->refunded;
    if (!counts) return;

    int64_t days = days_late(terms, attempt->submitted_at);
    double penalty = fmin(100, (double)days * scheme->late_percent_per_day);
    double share = attempt->max_score > 0 ? attempt->score / attempt->max_score
                                          : attempt->verdict == VERDICT_ACCEPTED;
    double score = mark_round(share * scheme->max_score * (100 - penalty) / 100);
    if (mark->submission && !scheme->last_counts && score <= mark->score) return;
    mark->submission = attempt->id;
    mark->score = score;
    mark->penalty_percent = penalty;
    mark->late = days > 0;
}
