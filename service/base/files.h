/* Paths, folders and whole files. Each refusal names the path. */
#pragma once

#include "service/base/error.h"
#include "service/base/text.h"

#include <limits.h>
#include <sys/types.h>

typedef struct {
    char text[PATH_MAX];
} Path;

/* An empty folder adds nothing. */
Error path_join(Path *path, const char *folder, const char *name, Refusal *why);

/* These follow links. */
bool path_is_file(const char *path);
bool path_is_folder(const char *path);

/* In any letter case. */
bool path_has_suffix(const char *path, const char *suffix);

/* Gives a new array of the names in a folder, in byte order. They need not be UTF-8. */
Error folder_list(const char *path, json_t **names, Refusal *why);

/* Puts a whole new file in the place of whatever is there, and never writes through a link. */
Error file_replace(const char *path, Text contents, mode_t mode, Refusal *why);

/* The same, but a link or a device, such as /dev/stdout, is written through. */
Error file_write(const char *path, Text contents, mode_t mode, Refusal *why);
