/* Problem packages into and out of a database. */
#include "service/cli/database.h"
#include "service/formats/package.h"
#include "service/store/courses.h"
#include "service/store/problems.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    Package package;
    PreparedProblem prepared;
    Saved saved;
} Incoming;

typedef struct {
    const char *course;
    Incoming *problems;
    size_t count; /* Of those that have been read and prepared. */
} Import;

static Error take_package(Import *import, Grader *grader, const char *path, const char *id,
                          Refusal *why) {
    Incoming *incoming = &import->problems[import->count];
    Package *package = &incoming->package;
    Error err = package_read(path, package, why);
    if (err) return err;
    if (id) snprintf(package->id, sizeof package->id, "%s", id);
    for (size_t i = 0; !err && i < import->count; i++)
        if (strcmp(import->problems[i].package.id, package->id) == 0)
            err = refuse(why, ERR_INVALID, "an earlier package also has the id '%s'", package->id);
    if (!err) err = grader_prepare(grader, package->problem, &incoming->prepared, why);
    if (err) {
        package_free(package);
        return refuse(why, err, "%s: %s", path, why->detail);
    }
    json_t *warnings = incoming->prepared.warnings;
    json_array_extend(warnings, package->warnings);
    for (size_t i = 0; i < json_array_size(warnings); i++)
        fprintf(stderr, "%s: warning: %s\n", path, json_string_value(json_array_get(warnings, i)));
    import->count++;
    return OK;
}

static Error save_all(Db *db, void *context, Refusal *why) {
    (void)why;
    Import *import = context;
    store_put_course(db, import->course, NULL);
    for (Incoming *one = import->problems; one < import->problems + import->count; one++)
        one->saved = store_save_problem(db, import->course, one->package.id, one->package.problem,
                                        &one->prepared);
    return OK;
}

/* Every package is checked before any is stored, so that a bad one changes nothing. */
static int run_import(const Arguments *arguments) {
    static const char *const outcomes[] = {
        [SAVED_NEW] = "added", [SAVED_CHANGED] = "new version", [SAVED_SAME] = "unchanged"};
    const char *course = option_value(arguments, "course"),
               *id = option_value(arguments, "problem");
    Refusal why = {0};
    if (validate_id("--course", text_of(course), &why) ||
        (id && validate_id("--problem", text_of(id), &why)))
        return usage_mistake(arguments->command, "%s", why.detail);
    if (id && arguments->operand_count > 1)
        return usage_mistake(arguments->command, "--problem goes with a single package");
    Import import = {course, calloc(arguments->operand_count, sizeof(Incoming)), 0};
    if (!import.problems) return EXIT_FAULT;
    Grader *grader = NULL;
    Error err = grader_new(&grader, &why);
    for (size_t i = 0; !err && i < arguments->operand_count; i++)
        err = take_package(&import, grader, arguments->operands[i], id, &why);
    grader_free(grader);
    int status =
        err ? report_refusal(&why) : write_database(arguments, STORE_CREATE, save_all, &import);
    for (Incoming *one = import.problems; one < import.problems + import.count; one++) {
        if (!status) printf("%s/%s: %s\n", course, one->package.id, outcomes[one->saved]);
        package_free(&one->package);
        prepared_problem_free(&one->prepared);
    }
    free(import.problems);
    return status;
}

typedef struct {
    char text[PATH_MAX];
} Destination;

static Destination destination_of(const Arguments *arguments, const Assignment *problem) {
    const char *folder = option_value(arguments, "output");
    Destination path;
    snprintf(path.text, sizeof path.text, "%s/%s%s", folder ? folder : ".", problem->name,
             option_given(arguments, "zip") ? ".zip" : "");
    return path;
}

static Error choose_problems(Db *db, const Arguments *arguments, Assignments *chosen,
                             Refusal *why) {
    const char *course = option_value(arguments, "course");
    size_t count = arguments->operand_count;
    *chosen = count ? (Assignments){calloc(count, sizeof(Assignment)), count}
                    : store_assignments(db, course, false);
    Error err = chosen->items ? store_need_course(db, course, why) : ERR_NO_MEMORY;
    for (size_t i = 0; !err && i < count; i++)
        err = store_find_assignment(db, course, arguments->operands[i], &chosen->items[i], why);
    for (size_t i = 0; !err && i < chosen->count; i++) {
        Destination path = destination_of(arguments, &chosen->items[i]);
        if (access(path.text, F_OK) == 0)
            err = refuse(why, ERR_CONFLICT, "%s already exists", path.text);
    }
    return err;
}

static Error export_all(Db *db, void *context, Refusal *why) {
    const Arguments *arguments = context;
    const char *folder = option_value(arguments, "output");
    Assignments chosen;
    Error err = choose_problems(db, arguments, &chosen, why);
    if (!err && folder && mkdir(folder, 0777) != 0 && errno != EEXIST)
        err = refuse(why, ERR_IO, "cannot create %s: %s", folder, strerror(errno));
    for (size_t i = 0; !err && i < chosen.count; i++) {
        Destination path = destination_of(arguments, &chosen.items[i]);
        json_t *definition = store_definition(db, chosen.items[i].version_id);
        err = definition ? package_write(path.text, json_object_get(definition, "problem"),
                                         json_object_get(definition, "derived"), why)
                         : ERR_INTERNAL;
        if (!err) puts(path.text);
        json_decref(definition);
    }
    free(chosen.items);
    return err;
}

static int run_export(const Arguments *arguments) {
    Arguments context = *arguments;
    return read_database(arguments, export_all, &context);
}

const Command import_command = {
    .name = "import",
    .operands = "PACKAGE...",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .summary = "Add problems to a course, from packages or JSON files",
    .notes = "Each problem is named after its folder or file. The database and the course are\n"
             "created if need be. If any package is refused, nothing changes.",
    .options = {DATABASE_OPTION,
                {"course", "C", .help = "The course", .required = true},
                {"problem", "P", .help = "Another id, for a single package"}},
    .run = run_import,
};

const Command export_command = {
    .name = "export",
    .operands = "[PROBLEM...]",
    .max_operands = ANY_NUMBER,
    .summary = "Write a course's problems as packages",
    .notes = "With no PROBLEM, it writes all that are not archived. Nothing is overwritten.",
    .options = {DATABASE_OPTION,
                {"course", "C", .help = "The course", .required = true},
                {"output", "DIR", "The folder to put them in (default: this one)", false, 'o'},
                {"zip", NULL, .help = "Write zips in place of folders"}},
    .run = run_export,
};
