#include "service/base/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

Error path_join(Path *path, const char *folder, const char *name, Refusal *why) {
    const char *slash = !*folder || path_has_suffix(folder, "/") ? "" : "/";
    int size = snprintf(path->text, sizeof path->text, "%s%s%s", folder, slash, name);
    if (size >= 0 && (size_t)size < sizeof path->text) return OK;
    return refuse(why, ERR_TOO_LARGE, "the path of '%.200s' is too long", name);
}

bool path_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_has_suffix(const char *path, const char *suffix) {
    size_t size = strlen(path), suffix_size = strlen(suffix);
    return size >= suffix_size && strcasecmp(path + size - suffix_size, suffix) == 0;
}

static int is_entry(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static int in_byte_order(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

Error folder_list(const char *path, json_t **names, Refusal *why) {
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_entry, in_byte_order);
    *names = NULL;
    if (count < 0) return refuse(why, ERR_NOT_FOUND, "cannot read %s: %s", path, strerror(errno));
    *names = json_array();
    bool whole = *names != NULL;
    for (int i = 0; i < count; i++) {
        whole &= json_array_append_new(*names, json_string_nocheck(entries[i]->d_name)) == 0;
        free(entries[i]);
    }
    free(entries);
    return whole ? OK : refuse(why, ERR_NO_MEMORY, "%s", error_text(ERR_NO_MEMORY));
}

static bool write_and_close(int fd, Text contents) {
    FILE *file = fd < 0 ? NULL : fdopen(fd, "wb");
    if (!file) {
        if (fd >= 0) close(fd);
        return false;
    }
    bool written = !contents.size || fwrite(contents.data, contents.size, 1, file) == 1;
    return fclose(file) == 0 && written;
}

static Error refuse_write(const char *path, Refusal *why) {
    return refuse(why, ERR_IO, "cannot write %s: %s", path, strerror(errno));
}

Error file_replace(const char *path, Text contents, mode_t mode, Refusal *why) {
    const char *slash = strrchr(path, '/');
    Path draft;
    snprintf(draft.text, sizeof draft.text, "%.*s.pseudograde-%d.tmp",
             slash ? (int)(slash - path + 1) : 0, path, (int)gettid());
    int fd = open(draft.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (fd < 0) return refuse_write(path, why);
    /* A private file stays private. */
    struct stat old;
    if (lstat(path, &old) == 0 && S_ISREG(old.st_mode) && !(mode & S_IXUSR))
        fchmod(fd, old.st_mode & mode);
    if (write_and_close(fd, contents) && rename(draft.text, path) == 0) return OK;
    Error err = refuse_write(path, why);
    unlink(draft.text);
    return err;
}

Error file_write(const char *path, Text contents, mode_t mode, Refusal *why) {
    struct stat old;
    if (lstat(path, &old) != 0 || S_ISREG(old.st_mode))
        return file_replace(path, contents, mode, why);
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode);
    return write_and_close(fd, contents) ? OK : refuse_write(path, why);
}
