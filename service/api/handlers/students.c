/* The roster. */
#include "service/store/students.h"
#include "service/api/reply.h"
#include "service/sheets/roster.h"
#include "service/store/courses.h"

Error list_students(Call *call) {
    Page page;
    Error err = query_page(call, WHOLE_CLASS_PAGE, &page);
    if (!err) err = query_group(call);
    if (err) return err;
    StudentFilter filter = {call->course, call->group, page.after, page.fetch, false};
    return reply_page(call, &page, store_list_students(call->db, &filter), "student");
}

Error list_groups(Call *call) {
    Error err = store_need_course(call->db, call->course, &call->why);
    return err ? err : reply_list(call, store_list_groups(call->db, call->course));
}

static Error save_roster(Call *call) {
    json_t *roster = call->kept;
    json_t *outcome =
        store_replace_roster(call->db, call->course, json_object_get(roster, "items"));
    json_object_update(outcome, roster);
    return reply_json(call, HTTP_OK, outcome);
}

Error put_roster(Call *call) {
    if (http_body_is(call->http, "application/json") ||
        http_body_is(call->http, "multipart/form-data"))
        return call_refuse(call, CAUSE_WRONG_MEDIA_TYPE,
                           "Content-Type must be text/csv, with the file itself as the body");
    Error err = store_need_course(call->db, call->course, &call->why);
    if (!err)
        err = roster_read(http_body(call->http), query_string(call, "id_column"), &call->kept,
                          &call->why);
    return err ? err : call_continue(call, LANE_WRITE, save_roster);
}

Error erase_student(Call *call) {
    if (store_erase_student(call->db, call->course, call->student)) return reply_no_content(call);
    return refuse(&call->why, ERR_NOT_FOUND, "there is no student '%s' in course '%s'",
                  call->student, call->course);
}
