#include "service/store/students.h"

#include "service/store/sql.h"

#define SELECT_STUDENTS                                                                      \
    "SELECT student, name, email, login, sis_id, (SELECT json_group_array(group_name) FROM " \
    "memberships WHERE student_id = s.id) AS 'groups:json', on_roster AS 'on_roster:bool' "  \
    "FROM students s "

int64_t store_find_student(Db *db, const char *course, const char *student) {
    return db_integer(db, "SELECT id FROM students WHERE course = ? AND student = ?",
                      sql_string(course), sql_string(student));
}

int64_t store_keep_student(Db *db, const char *course, const char *student) {
    int64_t id = store_find_student(db, course, student);
    if (id) return id;
    return db_insert(db, "INSERT INTO students (course, student) VALUES (?, ?)", sql_string(course),
                     sql_string(student));
}

json_t *store_list_students(Db *db, const StudentFilter *filter) {
    return db_objects(
        db,
        SELECT_STUDENTS "WHERE course = ?1 AND student > ?2 AND on_roster >= ?3 AND (?4 IS NULL OR "
                        "EXISTS (SELECT 1 FROM memberships WHERE student_id = s.id AND "
                        "group_name = ?4)) ORDER BY student LIMIT ?5",
        sql_string(filter->course), sql_string(filter->after), sql_int(filter->roster_only),
        sql_string(filter->group), sql_int(filter->limit));
}

json_t *store_student(Db *db, int64_t id) {
    return db_object(db, SELECT_STUDENTS "WHERE id = ?", sql_int(id));
}

Error store_need_group(Db *db, const char *course, const char *group, Refusal *why) {
    if (!group || db_integer(db,
                             "SELECT 1 FROM students s JOIN memberships m ON m.student_id = s.id "
                             "WHERE s.course = ? AND m.group_name = ?",
                             sql_string(course), sql_string(group)))
        return OK;
    return refuse(why, ERR_NOT_FOUND, "there is no group '%s' on the roster of course '%s'", group,
                  course);
}

json_t *store_list_groups(Db *db, const char *course) {
    return db_objects(db,
                      "SELECT m.group_name AS 'group', count(*) AS students FROM students s "
                      "JOIN memberships m ON m.student_id = s.id WHERE s.course = ? "
                      "GROUP BY m.group_name ORDER BY m.group_name",
                      sql_string(course));
}

static SqlValue member(const json_t *student, const char *name) {
    return sql_text(text_of_json(json_object_get(student, name)));
}

static void enrol(Db *db, int64_t id, const json_t *student) {
    db_run(db,
           "UPDATE students SET student = ?, name = ?, email = ?, login = ?, sis_id = ?, "
           "on_roster = 1 WHERE id = ?",
           member(student, "student"), member(student, "name"), member(student, "email"),
           member(student, "login"), member(student, "sis_id"), sql_int(id));
    const json_t *groups = json_object_get(student, "groups");
    for (size_t i = 0; i < json_array_size(groups); i++)
        db_run(db, "INSERT OR IGNORE INTO memberships (student_id, group_name) VALUES (?, ?)",
               sql_int(id), sql_text(text_of_json(json_array_get(groups, i))));
}

json_t *store_replace_roster(Db *db, const char *course, const json_t *students) {
    db_run(db,
           "DELETE FROM memberships WHERE student_id IN (SELECT id FROM students WHERE course = ?)",
           sql_string(course));
    /* For the moment, -1 marks those who were on the old roster and are not yet on the new. */
    db_run(db, "UPDATE students SET on_roster = -1 WHERE course = ? AND on_roster",
           sql_string(course));
    json_int_t added = 0;
    for (size_t i = 0; i < json_array_size(students); i++) {
        const json_t *student = json_array_get(students, i);
        const char *name = json_string_value(json_object_get(student, "student"));
        int64_t id = store_keep_student(db, course, name);
        added += !db_integer(db, "SELECT on_roster FROM students WHERE id = ?", sql_int(id));
        enrol(db, id, student);
    }
    json_int_t removed =
        db_run(db, "UPDATE students SET on_roster = 0 WHERE course = ? AND on_roster < 0",
               sql_string(course));
    return json_pack("{sI sI sI}", "students", (json_int_t)json_array_size(students), "added",
                     added, "removed", removed);
}

bool store_erase_student(Db *db, const char *course, const char *student) {
    int64_t erased = db_run(db, "DELETE FROM students WHERE course = ? AND student = ?",
                            sql_string(course), sql_string(student));
    erased += db_run(db, "DELETE FROM tokens WHERE course = ? AND student = ?", sql_string(course),
                     sql_string(student));
    return erased > 0;
}
