/* The files of the web pages, which are built into the executable. */
#pragma once

#include "service/base/text.h"

typedef struct {
    const char *name; /* Such as "student/main.js". */
    const char *media_type;
    const char *etag; /* A hash of the bytes, in quotes. */
    Text bytes;
} Asset;

/* Written by embed.cmake. The last has no name. */
extern const Asset assets[];

/* NULL if there is none. */
const Asset *asset_named(const char *name);
