/* Submissions, and the gradings that each has had. */
#pragma once

#include "service/store/store.h"

typedef struct {
    const char *course;
    int64_t problem_id, student_id;
    int64_t submitted_at;
    Text source;
    const char *idempotency_key; /* Or NULL. */
} NewSubmission;

/* Stores it with a job in the queue, and gives its id. */
int64_t store_add_submission(Db *db, const NewSubmission *submission);

/* The student's earlier submission with the same key, or 0. `same` says whether its problem and
 * source are the same too. */
int64_t store_find_repeat(Db *db, const NewSubmission *submission, bool *same);

bool store_is_queued(Db *db, int64_t id);

/* How many have the verdict internal_error, in all courses. */
int64_t store_count_faults(Db *db);

/* What a list shows of it, or NULL. */
json_t *store_submission(Db *db, int64_t id);

/* The teacher's view of its current grading, or NULL while it is queued. */
json_t *store_report(Db *db, int64_t submission_id);

/* The same unparsed, or absent. It lasts as a source does. */
Text store_report_text(Db *db, int64_t submission_id);

/* As received. It lasts until the next such call or the end of the transaction. */
Text store_source(Db *db, int64_t submission_id);

/* Newest first. Each has its report as the member "report". */
json_t *store_list_gradings(Db *db, int64_t submission_id, int64_t before, int64_t limit);

/* Makes a report the submission's current grading. `regrade_id` is 0 for its first. */
void store_add_grading(Db *db, int64_t submission_id, int64_t version_id, int64_t report_id,
                       int64_t regrade_id);

/* What does not narrow the list is 0, NULL or, for a time, UNSET. */
typedef struct {
    const char *course, *group, *verdict;
    int64_t problem_id, student_id;
    int64_t since, changed_since;
    int64_t before, limit;
} SubmissionFilter;

/* Newest first. */
json_t *store_list_submissions(Db *db, const SubmissionFilter *filter);
