/* Kattis/ICPC problem packages, as folders or zips. docs/packages.md gives the mapping. */
#pragma once

#include "service/base/buffer.h"

enum { PACKAGE_ID_BYTES = 65 };

typedef struct {
    char id[PACKAGE_ID_BYTES]; /* A valid problem id, made from the file's or folder's name. */
    json_t *problem;           /* Normalised. It still has to be prepared. */
    json_t *warnings;          /* An array of sentences on what was left out. */
} Package;

/* Reads a package's folder or zip, or a problem's JSON file. The refusal names the path, and the
 * file and line within it. */
Error package_read(const char *path, Package *package, Refusal *why);
void package_free(Package *package);

/* Writes a zip if `path` ends in .zip or .kpp, and otherwise a folder. ERR_CONFLICT if something is
 * there already. Reading it back gives the same problem. */
Error package_write(const char *path, const json_t *problem, const json_t *derived, Refusal *why);
