/* One problem's submissions across a course or one of its groups, for the dashboards. */
#pragma once

#include "service/store/store.h"

typedef struct {
    const char *course;
    const char *group; /* NULL for the whole course. */
    int64_t problem_id;
} Cohort;

/* Of {"student", "submission", "verdict"}: each student's latest graded submission that is not an
 * internal_error, nor with `compiled_only` a compile_error. In order of student. */
json_t *store_latest_submissions(Db *db, const Cohort *cohort, bool compiled_only);

/* Of {"verdict", "submissions"}. The verdict is null for those that are queued. */
json_t *store_count_verdicts(Db *db, const Cohort *cohort);

/* Of {"attempts", "students"}: how many first succeeded at each attempt. */
json_t *store_count_first_successes(Db *db, const Cohort *cohort);

/* Of {"starts_at", "submissions", "accepted"}, for each period that had any. */
json_t *store_count_activity(Db *db, const Cohort *cohort, int64_t period_seconds);

int64_t store_count_submitters(Db *db, const Cohort *cohort);
