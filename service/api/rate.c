#include "service/api/rate.h"

#include "service/base/timestamp.h"
#include "service/store/names.h"

#include <ctype.h>
#include <pthread.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

/* A fixed table. When a set is full it forgets whoever is nearest to having a whole burst again. */
enum { SETS = 2048, WAYS = 8, MICROSECONDS = 1000 * 1000 };

typedef struct {
    uint64_t student;
    int64_t rested_at; /* When, in microseconds, the student will have a whole burst again. */
} Bucket;

struct RateLimit {
    int64_t interval;
    unsigned char key[crypto_shorthash_KEYBYTES];
    pthread_mutex_t mutex;
    Bucket buckets[SETS][WAYS];
};

RateLimit *rate_limit_new(int64_t per_second) {
    RateLimit *limit = calloc(1, sizeof *limit);
    if (!limit) return NULL;
    limit->interval = per_second ? MICROSECONDS / per_second : 0;
    crypto_shorthash_keygen(limit->key);
    pthread_mutex_init(&limit->mutex, NULL);
    return limit;
}

static uint64_t hash_student(const RateLimit *limit, const char *course, const char *student) {
    char name[ID_MAX_BYTES + NAME_MAX_BYTES + 2];
    size_t size = (size_t)snprintf(name, sizeof name, "%s/", course);
    for (; *student && size < sizeof name; student++)
        name[size++] = (char)tolower((unsigned char)*student);
    uint64_t hash = 0;
    crypto_shorthash((unsigned char *)&hash, (const unsigned char *)name, size, limit->key);
    return hash;
}

static Bucket *find_bucket(RateLimit *limit, uint64_t student) {
    Bucket *set = limit->buckets[student % SETS], *spare = set;
    for (Bucket *bucket = set; bucket < set + WAYS; bucket++) {
        if (bucket->student == student) return bucket;
        if (bucket->rested_at < spare->rested_at) spare = bucket;
    }
    *spare = (Bucket){student, 0};
    return spare;
}

bool rate_limit_allows(RateLimit *limit, const char *course, const char *student) {
    if (!limit->interval) return true;
    uint64_t hash = hash_student(limit, course, student);
    int64_t now = monotonic_ms() * 1000;
    pthread_mutex_lock(&limit->mutex);
    Bucket *bucket = find_bucket(limit, hash);
    int64_t rested_at = (bucket->rested_at > now ? bucket->rested_at : now) + limit->interval;
    bool allowed = rested_at - now <= RATE_BURST * limit->interval;
    if (allowed) bucket->rested_at = rested_at;
    pthread_mutex_unlock(&limit->mutex);
    return allowed;
}
