/* Similarity is the share of two programs' telling fingerprints that both have. An index from each
 * fingerprint to the programs that hold it finds the pairs, so unrelated ones cost nothing. */
#include "service/insight/similarity.h"

#include "service/insight/fingerprint.h"
#include "service/store/submissions.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* In a small class, more than half may still be only a few friends. */
    NEVER_COMMON_UP_TO = 3,
    /* One odd line in otherwise ordinary answers is no evidence. */
    LEAST_SHARED = 10,
};

typedef struct {
    uint32_t hash, program;
} Posting;

typedef struct {
    Fingerprints prints;
    size_t telling; /* How many different ones. */
} Program;

typedef struct {
    uint32_t a, b, shared;
    double similarity;
} Pair;

typedef struct {
    json_t *latest;
    Program *programs; /* One for each of `latest`, and then the starter code. */
    size_t count;
    Posting *postings; /* Sorted, with no repeats. */
    size_t posting_count;
    Pair *pairs;
    size_t pair_count, wanted;
    double least_similarity;
} Comparison;

static int compare_postings(const void *first, const void *second) {
    const Posting *a = first, *b = second;
    if (a->hash != b->hash) return a->hash < b->hash ? -1 : 1;
    return (a->program > b->program) - (a->program < b->program);
}

static int compare_pairs(const void *first, const void *second) {
    const Pair *x = first, *y = second;
    if (x->similarity != y->similarity) return x->similarity > y->similarity ? -1 : 1;
    if (x->shared != y->shared) return x->shared > y->shared ? -1 : 1;
    return compare_postings(&(Posting){x->a, x->b}, &(Posting){y->a, y->b});
}

static json_t *about(const Comparison *c, size_t program, const char *name) {
    return json_object_get(json_array_get(c->latest, program), name);
}

static Error read_programs(Db *db, Comparison *c, const Assignment *assignment) {
    json_t *definition = store_definition(db, assignment->version_id);
    json_t *starter = json_object_get(json_object_get(definition, "problem"), "starter");
    Error err =
        fingerprints_of_source(json_is_string(starter) ? text_of_json(starter) : text_of(""),
                               &c->programs[c->count].prints);
    json_decref(definition);
    for (size_t i = 0; !err && i < c->count; i++) {
        Text source = store_source(db, json_integer_value(about(c, i, "submission")));
        err = fingerprints_of_source(source, &c->programs[i].prints);
    }
    return err;
}

/* Leaves only the postings of telling fingerprints, once each. */
static void keep_telling(Comparison *c, size_t total) {
    size_t most = c->count / 2 > NEVER_COMMON_UP_TO ? c->count / 2 : NEVER_COMMON_UP_TO;
    Posting *all = c->postings;
    size_t kept = 0;
    for (size_t at = 0; at < total;) {
        size_t start = kept;
        all[kept++] = all[at];
        for (at++; at < total && all[at].hash == all[start].hash; at++)
            if (all[at].program != all[kept - 1].program) all[kept++] = all[at];
        if (kept - start > most || all[kept - 1].program == c->count) kept = start;
    }
    c->posting_count = kept;
    for (size_t i = 0; i < kept; i++)
        c->programs[all[i].program].telling++;
}

static Error build_index(Comparison *c) {
    size_t total = 0;
    for (size_t i = 0; i <= c->count; i++)
        total += c->programs[i].prints.count;
    c->postings = calloc(total + 1, sizeof(Posting));
    if (!c->postings) return ERR_NO_MEMORY;
    Posting *next = c->postings;
    for (uint32_t i = 0; i <= c->count; i++)
        for (size_t k = 0; k < c->programs[i].prints.count; k++)
            *next++ = (Posting){c->programs[i].prints.items[k].hash, i};
    qsort(c->postings, total, sizeof(Posting), compare_postings);
    keep_telling(c, total);
    return OK;
}

/* Adds to `shared` for each later program that has one of this one's telling fingerprints. */
static void count_shared(Comparison *c, uint32_t program, bool *seen, uint32_t *shared) {
    Fingerprints prints = c->programs[program].prints;
    const Posting *end = c->postings + c->posting_count;
    for (Fingerprint *print = prints.items; print < prints.items + prints.count; print++) {
        const Posting *own = bsearch(&(Posting){print->hash, program}, c->postings,
                                     c->posting_count, sizeof(Posting), compare_postings);
        print->telling = own != NULL;
        if (!own || seen[own - c->postings]) continue;
        seen[own - c->postings] = true;
        for (const Posting *other = own + 1; other < end && other->hash == own->hash; other++)
            shared[other->program]++;
    }
}

static void keep_best_pairs(Comparison *c) {
    qsort(c->pairs, c->pair_count, sizeof(Pair), compare_pairs);
    if (c->pair_count <= c->wanted) return;
    c->pair_count = c->wanted;
    c->least_similarity = c->pairs[c->wanted - 1].similarity;
}

static void consider(Comparison *c, uint32_t a, uint32_t b, uint32_t shared) {
    if (shared < LEAST_SHARED) return;
    double similarity = 2.0 * shared / (double)(c->programs[a].telling + c->programs[b].telling);
    if (similarity < c->least_similarity) return;
    c->pairs[c->pair_count++] = (Pair){a, b, shared, similarity};
    if (c->pair_count == 2 * c->wanted) keep_best_pairs(c);
}

static Error find_pairs(Comparison *c) {
    bool *seen = calloc(c->posting_count + 1, sizeof *seen);
    uint32_t *shared = calloc(c->count + 1, sizeof *shared);
    c->pairs = calloc(2 * c->wanted, sizeof(Pair));
    Error err = seen && shared && c->pairs ? OK : ERR_NO_MEMORY;
    for (uint32_t a = 0; !err && a < c->count; a++) {
        count_shared(c, a, seen, shared);
        for (uint32_t b = a + 1; b < c->count; b++) {
            consider(c, a, b, shared[b]);
            shared[b] = 0;
        }
    }
    if (!err) keep_best_pairs(c);
    free(seen);
    free(shared);
    return err;
}

static json_t *describe_pair(const Comparison *c, const Pair *pair) {
    return json_pack(
        "{s[OO] s[OO] so so}", "students", about(c, pair->a, "student"),
        about(c, pair->b, "student"), "submissions", about(c, pair->a, "submission"),
        about(c, pair->b, "submission"), "similarity",
        json_plain_number(round(pair->similarity * 1000) / 1000), "matches",
        fingerprints_matching_lines(c->programs[pair->a].prints, c->programs[pair->b].prints));
}

json_t *cohort_similar_pairs(Db *db, const Cohort *cohort, const Assignment *assignment,
                             PairRange range) {
    Comparison c = {.latest = store_latest_submissions(db, cohort, true),
                    .wanted = range.skip + range.count,
                    .least_similarity = range.least_similarity};
    c.count = json_array_size(c.latest);
    c.programs = calloc(c.count + 1, sizeof(Program));
    Error err = c.programs ? read_programs(db, &c, assignment) : ERR_NO_MEMORY;
    if (!err) err = build_index(&c);
    if (!err) err = find_pairs(&c);
    json_t *items = err ? NULL : json_array();
    for (size_t i = range.skip; items && i < c.pair_count; i++)
        json_array_append_new(items, describe_pair(&c, &c.pairs[i]));
    for (size_t i = 0; c.programs && i <= c.count; i++)
        free(c.programs[i].prints.items);
    free(c.programs);
    free(c.postings);
    free(c.pairs);
    json_decref(c.latest);
    return items;
}
