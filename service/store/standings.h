/* Where a student stands with each problem, and the teacher's adjustments to that. */
#pragma once

#include "service/store/problems.h"

typedef struct {
    Terms terms; /* After extensions. */
    Mark mark;   /* Earned by submissions alone. */
    bool overridden;
    double override_score;
} Standing;

/* The mark that goes in the gradebook. False if there is none yet. */
bool standing_score(const Standing *standing, double *score);

/* A student's own terms. A `student_id` of 0 is someone with no extensions. */
Terms store_terms(Db *db, int64_t student_id, const Assignment *assignment);

Standing store_standing(Db *db, int64_t student_id, const Assignment *assignment);

/* Fills in one standing for each assignment. */
void store_standings(Db *db, int64_t student_id, Assignments assignments, Standing *standings);

/* An extension is for a student, or else for a group. */
typedef struct {
    int64_t problem_id;
    int64_t student_id;
    const char *group;
} ExtensionKey;

/* The first is true if there was none before, and the second if there was one. */
bool store_put_extension(Db *db, ExtensionKey key, const Extension *extension);
bool store_delete_extension(Db *db, ExtensionKey key);
json_t *store_extension(Db *db, ExtensionKey key);
json_t *store_list_extensions(Db *db, int64_t problem_id);

/* These two give the same answers. */
bool store_put_override(Db *db, int64_t student_id, int64_t problem_id, double score,
                        const char *comment);
bool store_delete_override(Db *db, int64_t student_id, int64_t problem_id);
json_t *store_override(Db *db, int64_t student_id, int64_t problem_id);
