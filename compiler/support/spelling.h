/* Finds the word that a misspelt one was probably meant to be. Only ever for hints. */
#pragma once

/* Starts as {.word = ...}. Then `best` is the nearest candidate so far, or NULL if none is near. */
typedef struct {
    const char *word;
    const char *best;
    int distance;
} Suggestion;

/* Ignores ASCII letter case. Of equally near candidates the first stays. */
void suggestion_consider(Suggestion *suggestion, const char *candidate);
