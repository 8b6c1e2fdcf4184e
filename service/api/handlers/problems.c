/* Setting work, and reading what has been set. */
#include "service/api/access.h"
#include "service/api/reply.h"
#include "service/base/files.h"
#include "service/formats/package.h"
#include "service/insight/gradebook.h"
#include "service/store/courses.h"
#include "service/store/standings.h"
#include "service/store/students.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Takes over a version's definition, and gives what a teacher sees. */
static json_t *teacher_view(Db *db, int64_t version_id, json_t *definition) {
    json_t *view = store_version_summary(db, version_id);
    if (json_object_update(view, json_object_get(definition, "problem")) ||
        json_object_set(view, "derived", json_object_get(definition, "derived")) ||
        json_object_set(view, "warnings", json_object_get(definition, "warnings"))) {
        json_decref(view);
        view = NULL;
    }
    json_decref(definition);
    return view;
}

static Error reply_version(Call *call, int64_t version_id) {
    json_t *definition = store_definition(call->db, version_id);
    return reply_json(call, HTTP_OK, teacher_view(call->db, version_id, definition));
}

Error get_problem(Call *call) {
    Assignment assignment;
    Terms terms;
    Error err = query_student(call);
    if (!err) err = find_readable_assignment(call, &assignment, &terms);
    if (err) return err;
    if (caller_is_staff(call)) return reply_version(call, assignment.version_id);

    json_t *definition = store_definition(call->db, assignment.version_id);
    json_t *view = definition ? student_view_of_problem(json_object_get(definition, "problem"),
                                                        json_object_get(definition, "derived"))
                              : NULL;
    json_decref(definition);
    json_object_update_missing_new(view, store_version_summary(call->db, assignment.version_id));
    json_set_terms(view, &terms);
    return reply_json(call, HTTP_OK, view);
}

Error list_problems(Call *call) {
    bool archived = false, staff = caller_is_staff(call);
    Error err = query_student(call);
    if (!err) err = query_flag(call, "archived", &archived);
    if (!err) err = store_need_course(call->db, call->course, &call->why);
    if (err) return err;
    int64_t student_id = store_find_student(call->db, call->course, call->student);
    Assignments all = store_assignments(call->db, call->course, archived && staff);
    json_t *items = json_array();
    for (size_t i = 0; i < all.count; i++) {
        Terms terms = store_terms(call->db, student_id, &all.items[i]);
        if (!staff && !terms_have_opened(&terms, call->received_at)) continue;
        json_t *summary = store_version_summary(call->db, all.items[i].version_id);
        json_set_terms(summary, &terms);
        json_array_append_new(items, summary);
    }
    free(all.items);
    return reply_list(call, items);
}

Error archive_problem(Call *call) {
    Assignment assignment;
    Error err = find_assignment(call, &assignment);
    if (err) return err;
    store_archive_problem(call->db, assignment.id);
    return reply_no_content(call);
}

Error list_versions(Call *call) {
    Page page;
    Assignment assignment;
    Error err = query_page(call, USUAL_PAGE, &page);
    if (!err) err = find_assignment(call, &assignment);
    if (err) return err;
    json_t *versions = store_list_versions(call->db, assignment.id, page.before_id, page.fetch);
    return reply_page(call, &page, versions, "version");
}

Error get_version(Call *call) {
    Assignment assignment;
    Error err = find_assignment(call, &assignment);
    if (err) return err;
    int64_t version_id = store_find_version(call->db, assignment.id, call->id);
    if (version_id) return reply_version(call, version_id);
    return refuse(&call->why, ERR_NOT_FOUND, "problem '%s' has no version %" PRId64, call->problem,
                  call->id);
}

typedef struct {
    const Call *call;
    json_t *problem;
    PreparedProblem prepared;
    Saved saved;
    json_t *view;
} Saving;

static Error need_course(Db *db, void *context, Refusal *why) {
    return store_need_course(db, ((Saving *)context)->call->course, why);
}

static Error save(Db *db, void *context, Refusal *why) {
    Saving *saving = context;
    const Call *call = saving->call;
    Assignment assignment;
    saving->saved =
        store_save_problem(db, call->course, call->problem, saving->problem, &saving->prepared);
    Error err = store_find_assignment(db, call->course, call->problem, &assignment, why);
    if (err) return err;
    json_t *definition = json_pack("{sO sO sO}", "problem", saving->problem, "derived",
                                   saving->prepared.derived, "warnings", saving->prepared.warnings);
    saving->view = teacher_view(db, assignment.version_id, definition);
    return OK;
}

/* `warnings`, which may be NULL, join those that the grader gives. */
static Error prepare_and_save(Call *call, json_t *problem, json_t *warnings) {
    Saving saving = {.call = call, .problem = problem};
    Error err = store_read(call->config->store, need_course, &saving, &call->why);
    if (!err) err = queue_prepare(call->config->queue, problem, &saving.prepared, &call->why);
    if (err) return err;
    if (warnings) json_array_extend(saving.prepared.warnings, warnings);
    err = store_write(call->config->store, save, &saving, &call->why);
    unsigned status = saving.saved == SAVED_NEW ? HTTP_CREATED : HTTP_OK;
    if (!err) err = reply_json(call, status, json_incref(saving.view));
    json_decref(saving.view);
    prepared_problem_free(&saving.prepared);
    return err;
}

Error put_problem(Call *call) {
    json_t *written = NULL, *problem = NULL;
    Error err = need_json_body(call);
    if (!err) err = problem_parse(http_body(call->http), &written, &call->why);
    if (!err) err = problem_normalise(written, &problem, &call->why);
    json_decref(written);
    if (!err) err = prepare_and_save(call, problem, NULL);
    json_decref(problem);
    return err;
}

/* Packages are read and written by path, so one on its way through has a private folder. */
typedef struct {
    char folder[PATH_MAX];
    char file[PATH_MAX + ID_MAX_BYTES + 8];
} Scratch;

static Error scratch_open(Call *call, Scratch *scratch) {
    const char *base = getenv("TMPDIR");
    snprintf(scratch->folder, sizeof scratch->folder, "%s/pseudograde-XXXXXX",
             base && *base ? base : P_tmpdir);
    if (!mkdtemp(scratch->folder))
        return refuse(&call->why, ERR_IO, "cannot make a temporary folder: %s", strerror(errno));
    snprintf(scratch->file, sizeof scratch->file, "%s/%s.zip", scratch->folder, call->problem);
    return OK;
}

static Error scratch_close(Call *call, const Scratch *scratch, Error error) {
    unlink(scratch->file);
    rmdir(scratch->folder);
    /* The folder's name means nothing to the caller. */
    const char *detail = call->why.detail, *folder = error ? strstr(detail, scratch->folder) : NULL;
    if (!folder) return error;
    const char *rest = folder + strlen(scratch->folder);
    return refuse(&call->why, error, "%.*s%s", (int)(folder - detail), detail,
                  rest + (*rest == '/'));
}

Error put_package(Call *call) {
    Scratch scratch;
    Package package;
    Error err = scratch_open(call, &scratch);
    if (err) return err;
    err = file_write(scratch.file, http_body(call->http), 0600, &call->why);
    if (!err) err = package_read(scratch.file, &package, &call->why);
    if (scratch_close(call, &scratch, err)) return err;
    err = prepare_and_save(call, package.problem, package.warnings);
    package_free(&package);
    return err;
}

Error get_package(Call *call) {
    Assignment assignment;
    Scratch scratch;
    Error err = find_assignment(call, &assignment);
    if (!err) err = scratch_open(call, &scratch);
    if (err) return err;
    json_t *definition = store_definition(call->db, assignment.version_id);
    Buffer zip = buffer_new(REPLY_MAX_BYTES);
    err = definition ? package_write(scratch.file, json_object_get(definition, "problem"),
                                     json_object_get(definition, "derived"), &call->why)
                     : ERR_INTERNAL;
    if (!err) err = buffer_read_file(&zip, scratch.file, &call->why);
    if (!err) err = reply_file(call, HTTP_OK, "application/zip", call->problem, ".zip", &zip);
    buffer_free(&zip);
    json_decref(definition);
    return scratch_close(call, &scratch, err);
}
