/* Each kernel has a twin in plain C: the same algorithm, with no checks. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

static inline long input(void) {
    char line[32];
    return fgets(line, sizeof line, stdin) ? strtol(line, NULL, 10) : 0;
}
