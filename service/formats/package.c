/* Reading a problem from whatever a path names. */
#include "service/formats/package.h"

#include "service/base/encoding.h"
#include "service/base/files.h"
#include "service/formats/import.h"
#include "service/grading/problem.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void make_id(const char *path, char id[PACKAGE_ID_BYTES]) {
    /* "." has no name of its own. */
    Path real;
    if (!path_is_folder(path) || !realpath(path, real.text))
        snprintf(real.text, sizeof real.text, "%s", path);
    char *slash = strrchr(real.text, '/'), *name = slash ? slash + 1 : real.text;
    char *dot = strrchr(name, '.');
    if (dot && !path_is_folder(path)) *dot = '\0';
    size_t size = 0;
    for (; *name && size < PACKAGE_ID_BYTES - 1; name++) {
        if (isalnum((unsigned char)*name) || (size && strchr("_.-", *name)))
            id[size++] = *name;
        else if (size && id[size - 1] != '-')
            id[size++] = '-';
    }
    id[size] = '\0';
    if (!size) snprintf(id, PACKAGE_ID_BYTES, "problem");
}

static Error read_json(const char *path, Package *package, Refusal *why) {
    Buffer bytes = buffer_new(PROBLEM_MAX_BYTES), text = buffer_new(PROBLEM_MAX_BYTES);
    json_t *written = NULL;
    Error err = buffer_read_file(&bytes, path, NULL);
    if (err == ERR_IO || err == ERR_NOT_FOUND) refusal_set(why, err, "cannot be read");
    if (!err && (err = buffer_append_decoded(&text, buffer_text(&bytes))) == ERR_MALFORMED)
        refusal_set(why, err, "is neither a package nor a problem's JSON");
    if (err == ERR_TOO_LARGE)
        refusal_set(why, err, "is larger than the limit of %d MiB", PROBLEM_MAX_BYTES >> 20);
    if (!err) err = problem_parse(buffer_text(&text), &written, why);
    if (!err) err = problem_normalise(written, &package->problem, why);
    json_decref(written);
    buffer_free(&bytes);
    buffer_free(&text);
    return err;
}

static Error read_tree(const char *path, Package *package, Refusal *why) {
    Tree tree = tree_new();
    Error err = tree_read(path, &tree, why);
    if (!err) err = import_tree(&tree, package->id, package->warnings, &package->problem, why);
    tree_free(&tree);
    return err;
}

Error package_read(const char *path, Package *package, Refusal *why) {
    *package = (Package){0};
    if (access(path, R_OK) != 0)
        return refuse(why, ERR_NOT_FOUND, "cannot read %s: %s", path, strerror(errno));
    if (path_has_suffix(path, ".yaml") && !path_is_folder(path))
        return refuse(why, ERR_INVALID, "%s: name the package's folder, not a file in it", path);
    package->warnings = json_array();
    make_id(path, package->id);
    bool is_package =
        path_is_folder(path) || path_has_suffix(path, ".zip") || path_has_suffix(path, ".kpp");
    Refusal inner = {0};
    Error err = (is_package ? read_tree : read_json)(path, package, &inner);
    if (!err) return OK;
    package_free(package);
    return refuse(why, err, "%s: %s", path, *inner.detail ? inner.detail : error_text(err));
}

void package_free(Package *package) {
    json_decref(package->problem);
    json_decref(package->warnings);
    package->problem = package->warnings = NULL;
}
