#include "service/store/regrades.h"

#include "service/base/timestamp.h"
#include "service/store/courses.h"
#include "service/store/sql.h"
#include "service/store/standings.h"
#include "service/store/submissions.h"

#define UNFINISHED "EXISTS (SELECT 1 FROM jobs WHERE regrade_id = r.id)"

/* Joins the regrade `r` to each problem `p` that it covers. */
#define REGRADED_PROBLEMS                                                            \
    "regrades r CROSS JOIN problems p ON (r.course IS NULL OR p.course = r.course) " \
    "AND (p.problem = r.problem OR (r.problem IS NULL AND p.archived_at IS NULL)) "  \
    "CROSS JOIN problem_versions v ON v.id = p.version_id "

static void add_jobs(Db *db, int64_t id) {
    int64_t total = db_run(
        db,
        "INSERT INTO jobs (submission_id, student_id, problem_id, regrade_id, turn) "
        "SELECT s.id, s.student_id, p.id, r.id, 0 FROM " REGRADED_PROBLEMS
        "CROSS JOIN students t ON t.course = p.course "
        "CROSS JOIN submissions s INDEXED BY submissions_by_student "
        "ON s.student_id = t.id AND s.problem_id = p.id "
        "WHERE r.id = ? AND s.verdict IS NOT NULL AND (NOT (r.stale OR r.failed) "
        "OR (r.failed AND s.verdict = 'internal_error') "
        "OR (r.stale AND (s.spec_id <> v.spec_id OR s.grading_version < r.grading_version)))",
        sql_int(id));
    db_run(db, "UPDATE regrades SET total = ?, faults = 0 WHERE id = ?", sql_int(total),
           sql_int(id));
}

static Error check_scope(Db *db, const RegradeOptions *options, Refusal *why) {
    Assignment found;
    if (options->course && options->problem)
        return store_find_assignment(db, options->course, options->problem, &found, why);
    if (options->course) return store_need_course(db, options->course, why);
    if (!options->problem ||
        db_integer(db, "SELECT 1 FROM problems WHERE problem = ?", sql_string(options->problem)))
        return OK;
    return refuse(why, ERR_NOT_FOUND, "there is no problem '%s' in any course", options->problem);
}

#define OPTION_COLUMNS \
    "(course, problem, stale, failed, dry_run, keep_best, refund_attempts, grading_version"
#define OPTION_VALUES(o)                                                                          \
    sql_string((o)->course), sql_string((o)->problem), sql_int((o)->stale), sql_int((o)->failed), \
        sql_int((o)->dry_run), sql_int((o)->keep_best), sql_int((o)->refund_attempts),            \
        sql_int(GRADING_VERSION)

/* The name of a problem whose grading has changed since the regrade began, or NULL. */
static const char *changed_problem(Db *db, int64_t id) {
    Rows *rows = db_query(db,
                          "SELECT p.problem FROM " REGRADED_PROBLEMS
                          "WHERE r.id = ? AND v.spec_id <> (SELECT spec_id FROM problem_versions "
                          "WHERE problem_id = p.id AND id <= r.last_version_id "
                          "ORDER BY version DESC LIMIT 1)",
                          sql_int(id));
    return db_next(db, rows) ? row_text(rows, 0).data : NULL;
}

Error store_start_regrade(Db *db, const RegradeOptions *options, int64_t *id, Refusal *why) {
    Error err = check_scope(db, options, why);
    if (err) return err;
    *id = db_integer(db,
                     "SELECT max(id) FROM regrades r WHERE " OPTION_COLUMNS
                     ") IS (?, ?, ?, ?, ?, ?, ?, ?) AND " UNFINISHED,
                     OPTION_VALUES(options));
    if (*id && !changed_problem(db, *id)) return OK;
    *id =
        db_insert(db,
                  "INSERT INTO regrades " OPTION_COLUMNS ", created_at, last_version_id) VALUES "
                  "(?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT ifnull(max(id), 0) FROM problem_versions))",
                  OPTION_VALUES(options), sql_int(timestamp_now()));
    add_jobs(db, *id);
    return OK;
}

Error store_apply_regrade(Db *db, int64_t id, Refusal *why) {
    Rows *rows =
        db_query(db, "SELECT dry_run, " UNFINISHED ", grading_version FROM regrades r WHERE id = ?",
                 sql_int(id));
    if (!db_next(db, rows) || !row_id(rows, 0))
        return refuse(why, ERR_CONFLICT, "this regrade is not a preview, or is already applied");
    if (row_id(rows, 1)) return refuse(why, ERR_CONFLICT, "this preview is still running");
    if (row_id(rows, 2) != GRADING_VERSION)
        return refuse(why, ERR_CONFLICT,
                      "the grader was upgraded after this preview: make another");
    const char *changed = changed_problem(db, id);
    if (changed)
        return refuse(why, ERR_CONFLICT, "problem '%s' changed after this preview: make another",
                      changed);
    db_run(db, "UPDATE regrades SET dry_run = 0, applied_at = ? WHERE id = ?",
           sql_int(timestamp_now()), sql_int(id));
    db_run(db, "DELETE FROM regrade_changes WHERE regrade_id = ?", sql_int(id));
    add_jobs(db, id);
    return OK;
}

#define SELECT_REGRADES                                                                        \
    "SELECT id, course, problem, iif(" UNFINISHED ", 'running', 'done') AS status, "           \
    "stale AS 'stale:bool', failed AS 'failed:bool', dry_run AS 'dry_run:bool', "              \
    "keep_best AS 'keep_best:bool', refund_attempts AS 'refund_attempts:bool', created_at, "   \
    "applied_at, total, total - faults - (SELECT count(*) FROM jobs WHERE regrade_id = r.id) " \
    "AS regraded, faults, (SELECT count(*) FROM regrade_changes WHERE regrade_id = r.id) "     \
    "AS changed FROM regrades r "

json_t *store_regrade(Db *db, int64_t id) {
    return db_object(db, SELECT_REGRADES "WHERE id = ?", sql_int(id));
}

json_t *store_list_regrades(Db *db, const char *course, int64_t before, int64_t limit) {
    return db_objects(db, SELECT_REGRADES "WHERE course = ? AND id < ? ORDER BY id DESC LIMIT ?",
                      sql_string(course), sql_int(before), sql_int(limit));
}

json_t *store_regrade_changes(Db *db, int64_t id) {
    return db_objects(
        db,
        "SELECT p.course, p.problem, t.student, t.name, old_score AS 'from', "
        "new_score AS 'to', max_score FROM regrade_changes c "
        "JOIN problems p ON p.id = c.problem_id JOIN students t ON t.id = c.student_id "
        "WHERE regrade_id = ? ORDER BY p.course, p.problem, t.student",
        sql_int(id));
}

/* The submissions of one student to one problem, in one regrade. */
#define BATCH(job) \
    sql_int((job)->student_id), sql_int((job)->problem_id), sql_int((job)->regrade_id)
#define IN_BATCH "IN (SELECT id FROM submissions WHERE student_id = ?1 AND problem_id = ?2)"

/* With `keep_old`, the gradings stand, and only stop being stale. */
static void apply_results(Db *db, const QueuedJob *job, bool keep_old, bool refund) {
    Rows *rows = db_query(db,
                          "SELECT submission_id, version_id, report_id FROM regrade_results "
                          "WHERE submission_id " IN_BATCH " AND regrade_id = ?3",
                          BATCH(job));
    while (db_next(db, rows)) {
        int64_t id = row_id(rows, 0), version_id = row_id(rows, 1), report_id = row_id(rows, 2);
        if (refund) db_run(db, "UPDATE submissions SET refunded = 1 WHERE id = ?", sql_int(id));
        /* Another regrade may have got there first, with a newer version. */
        if (db_integer(db, "SELECT version_id FROM submissions WHERE id = ?", sql_int(id)) >
            version_id)
            continue;
        if (!keep_old)
            store_add_grading(db, id, version_id, report_id, job->regrade_id);
        else
            db_run(db,
                   "UPDATE submissions SET spec_id = (SELECT spec_id FROM problem_versions "
                   "WHERE id = ?), grading_version = (SELECT grading_version FROM reports "
                   "WHERE id = ?) WHERE id = ?",
                   sql_int(version_id), sql_int(report_id), sql_int(id));
    }
}

static void record_change(Db *db, const QueuedJob *job, const Scheme *scheme,
                          const Standing *before, const Standing *after) {
    double from = 0, to = 0;
    bool had = standing_score(before, &from), has = standing_score(after, &to);
    if (had == has && from == to) return;
    db_run(db,
           "INSERT OR REPLACE INTO regrade_changes (student_id, problem_id, regrade_id, old_score, "
           "new_score, max_score) VALUES (?, ?, ?, ?, ?, ?)",
           BATCH(job), had ? sql_real(from) : sql_null(), has ? sql_real(to) : sql_null(),
           sql_real(mark_round(scheme->max_score)));
}

/* A preview makes the same changes and then undoes them, so it cannot differ from the real thing.
 */
static void settle_batch(Db *db, const QueuedJob *job) {
    Assignment assignment;
    Rows *rows =
        db_query(db, "SELECT dry_run, keep_best, refund_attempts FROM regrades WHERE id = ?",
                 sql_int(job->regrade_id));
    if (!db_next(db, rows) || !store_assignment_by_id(db, job->problem_id, &assignment)) return;
    bool dry_run = row_id(rows, 0), keep_best = row_id(rows, 1), refund = row_id(rows, 2);

    Standing before = store_standing(db, job->student_id, &assignment);
    db_savepoint(db);
    apply_results(db, job, false, refund);
    Standing after = store_standing(db, job->student_id, &assignment);
    bool keep_old = keep_best && after.mark.score < before.mark.score;
    db_release(db, !dry_run && !keep_old);
    if (keep_old && !dry_run) apply_results(db, job, true, refund);
    if (!keep_old) record_change(db, job, &assignment.scheme, &before, &after);

    /* A preview's results stay for reuse, until the next regrade of the same submissions. */
    db_run(db,
           "DELETE FROM regrade_results AS x WHERE submission_id " IN_BATCH
           " AND iif(regrade_id = ?3, NOT ?4, NOT EXISTS (SELECT 1 FROM jobs "
           "WHERE regrade_id = x.regrade_id))",
           BATCH(job), sql_int(dry_run));
}

void store_add_regrade_result(Db *db, const QueuedJob *job, int64_t report_id) {
    /* A preview's result that no longer holds. Deleting it releases its report. */
    db_run(
        db,
        "DELETE FROM regrade_results WHERE submission_id = ? AND regrade_id = ? AND report_id <> ?",
        sql_int(job->submission_id), sql_int(job->regrade_id), sql_int(report_id));
    if (report_id)
        db_run(db,
               "INSERT INTO regrade_results (submission_id, regrade_id, version_id, report_id) "
               "VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET version_id = ?3",
               sql_int(job->submission_id), sql_int(job->regrade_id), sql_int(job->version_id),
               sql_int(report_id));
    else
        db_run(db, "UPDATE regrades SET faults = faults + 1 WHERE id = ?",
               sql_int(job->regrade_id));
    if (!db_integer(db,
                    "SELECT 1 FROM jobs INDEXED BY jobs_by_student "
                    "WHERE student_id = ? AND problem_id = ? AND regrade_id = ?",
                    BATCH(job)))
        settle_batch(db, job);
}
