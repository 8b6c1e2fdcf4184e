/* Extensions and overrides. */
#include "service/api/access.h"
#include "service/api/reply.h"
#include "service/store/standings.h"
#include "service/store/students.h"

/* The route names either a student or a group. */
static Error find_key(Call *call, Assignment *assignment, ExtensionKey *key) {
    Error err = find_assignment(call, assignment);
    if (err) return err;
    *key = (ExtensionKey){.problem_id = assignment->id, .group = call->group};
    if (call->student) key->student_id = store_keep_student(call->db, call->course, call->student);
    return OK;
}

static Error read_extension(Call *call, Extension *extension) {
    *extension = (Extension){{UNSET, UNSET, UNSET, UNSET}, UNSET};
    Terms *terms = &extension->terms;
    Error err = read_json_fields(
        call, "opens_at due_at closes_at max_attempts extra_attempts problem student group");
    if (!err) err = field_time(call, "opens_at", &terms->opens_at);
    if (!err) err = field_time(call, "due_at", &terms->due_at);
    if (!err) err = field_time(call, "closes_at", &terms->closes_at);
    if (!err) err = field_count(call, "max_attempts", 1, &terms->max_attempts);
    if (!err) err = field_count(call, "extra_attempts", 0, &extension->extra_attempts);
    if (err) return err;
    if (terms->due_at != UNSET && terms->due_at < terms->opens_at)
        return refuse(&call->why, ERR_INVALID, "due_at is before opens_at");
    if (terms_have_closed(terms, terms->due_at) || terms_have_closed(terms, terms->opens_at))
        return refuse(&call->why, ERR_INVALID, "closes_at is before opens_at or due_at");
    return OK;
}

Error put_extension(Call *call) {
    Assignment assignment;
    ExtensionKey key;
    Extension extension;
    Error err = find_key(call, &assignment, &key);
    if (!err) err = store_need_group(call->db, call->course, call->group, &call->why);
    if (!err) err = read_extension(call, &extension);
    if (err) return err;
    bool is_new = store_put_extension(call->db, key, &extension);
    return reply_json(call, is_new ? HTTP_CREATED : HTTP_OK, store_extension(call->db, key));
}

Error delete_extension(Call *call) {
    Assignment assignment;
    ExtensionKey key;
    Error err = find_key(call, &assignment, &key);
    if (err) return err;
    if (store_delete_extension(call->db, key)) return reply_no_content(call);
    return refuse(&call->why, ERR_NOT_FOUND, "there is no such extension");
}

Error list_extensions(Call *call) {
    Assignment assignment;
    Error err = find_assignment(call, &assignment);
    return err ? err : reply_list(call, store_list_extensions(call->db, assignment.id));
}

Error put_override(Call *call) {
    Assignment assignment;
    ExtensionKey key;
    const char *comment = NULL;
    Error err = find_key(call, &assignment, &key);
    if (!err) err = read_json_fields(call, "score comment problem student set_at");
    if (!err) err = field_string(call, "comment", &comment);
    if (err) return err;
    const json_t *given = json_object_get(call->fields, "score");
    double score = json_number_value(given), most = mark_round(assignment.scheme.max_score);
    if (!json_is_number(given) || score < 0 || score > most)
        return refuse(&call->why, ERR_INVALID, "score must be a number from 0 to %g", most);
    bool is_new =
        store_put_override(call->db, key.student_id, key.problem_id, mark_round(score), comment);
    return reply_json(call, is_new ? HTTP_CREATED : HTTP_OK,
                      store_override(call->db, key.student_id, key.problem_id));
}

Error delete_override(Call *call) {
    Assignment assignment;
    ExtensionKey key;
    Error err = find_key(call, &assignment, &key);
    if (err) return err;
    if (store_delete_override(call->db, key.student_id, key.problem_id))
        return reply_no_content(call);
    return refuse(&call->why, ERR_NOT_FOUND, "there is no such override");
}
