/* Marks by student and problem, after penalties and overrides. */
#pragma once

#include "service/store/standings.h"

typedef struct {
    Db *db;
    const char *course;
    Assignments assignments;
    json_t *students; /* As store_list_students() gives them. */
} Gradebook;

typedef struct {
    json_t *student;
    const Standing *standings; /* One for each assignment. */
    double total;
} GradebookRow;

/* Visits each student's row in turn, holding only one at a time. Stops at an error. */
Error gradebook_each_row(const Gradebook *book, Error (*visit)(void *context, const GradebookRow *),
                         void *context);

/* Appends {"problems", "next", "items"}. */
Error gradebook_write_json(const Gradebook *book, json_t *next, Buffer *out);

/* One student's row, with their own terms, for the problems that opened to them by that time. */
json_t *student_marks(Db *db, const char *course, const char *student, int64_t opened_by);

/* Sets "opens_at", "due_at", "closes_at" and "max_attempts". */
void json_set_terms(json_t *object, const Terms *terms);
