/* pseudograde strengthen: the slips that a problem's cases miss, and inputs that would catch them.
 */
#include "service/base/scan.h"
#include "service/cli/answer_files.h"
#include "service/cli/command.h"
#include "service/cli/terminal.h"
#include "service/dispatch/grader.h"
#include "service/problem/package/package.h"
#include "service/problem/strengthening.h"

enum { SLIPS_SHOWN = 3 };

static Error read_answers(const Arguments *arguments, Answers *answers, Refusal *why) {
    AnswerFiles found = {0};
    Error err = OK;
    for (size_t i = 1; !err && i < arguments->operand_count; i++)
        err = answer_files_gather(&found, arguments->operands[i], why);
    if (!err && found.status) err = refuse(why, ERR_NOT_FOUND, "not every answer could be read");
    for (size_t i = 0; !err && i < found.files.count; i++) {
        const HandIn *file = &found.files.items[i];
        if (!file->fault && (err = answers_add(answers, buffer_text(&file->source))))
            refusal_set(why, err, "the answers pass the limit of %d files or %d MiB",
                        STRENGTHEN_MAX_ANSWERS, STRENGTHEN_ANSWER_BYTES >> 20);
    }
    answer_files_free(&found);
    return err;
}

static void print_lines(Text text, const char *between) {
    Text line;
    for (size_t at = 0, count = 0; (line = take_line(text, &at)).data; count++) {
        fputs(count ? between : "", stdout);
        print_safely(stdout, line);
    }
}

static void print_part(const char **joint, const char *what, const char *name, Text text) {
    printf("%s%s", *joint, what);
    if (name) {
        print_safely(stdout, text_of(name));
        fputs(" holding ", stdout);
    }
    print_lines(text.size ? text : text_of("nothing"), ", ");
    *joint = " with the ";
}

/* "The input 3, 40 with the file Marks.txt holding 5" */
static void print_inputs(const json_t *item, const char *joint) {
    Text input = text_of_json(json_object_get(item, "stdin"));
    Text setup = text_of_json(json_object_get(item, "setup"));
    if (input.size) print_part(&joint, "input ", NULL, input);
    if (setup.size) print_part(&joint, "setup ", NULL, setup);
    const char *name;
    json_t *contents;
    json_object_foreach (json_object_get(item, "files"), name, contents)
        print_part(&joint, "file ", name, text_of_json(contents));
    const json_t *random = json_object_get(item, "random");
    if (random) printf("%srandom numbers ", joint);
    for (size_t i = 0; i < json_array_size(random); i++)
        printf("%s%g", i ? ", " : "", json_number_value(json_array_get(random, i)));
}

static void print_suggestion(const json_t *suggestion) {
    const json_t *item = json_object_get(suggestion, "case"),
                 *slips = json_object_get(suggestion, "catches");
    long long students = json_integer_value(json_object_get(suggestion, "students"));
    size_t count = json_array_size(slips);
    putchar('\n');
    for (size_t i = 0; i < count && i < SLIPS_SHOWN; i++) {
        fputs(i ? ", or if " : "Nothing notices if ", stdout);
        print_safely(stdout, text_of_json(json_array_get(slips, i)));
    }
    if (count > SLIPS_SHOWN) printf(" (and %zu more)", count - SLIPS_SHOWN);
    if (count) {
        print_inputs(item, ". The ");
        puts(" would.");
    }
    if (students) {
        printf("%lld student%s on", students, students == 1 ? " differs" : "s differ");
        print_inputs(item, " the ");
        puts(".");
    }
    Text output = text_of_json(json_object_get(suggestion, "stdout"));
    if (output.size) {
        fputs("  Output: ", stdout);
        print_lines(output, "\n          ");
        putchar('\n');
    }
    fputs("  Case:   ", stdout);
    json_dumpf(item, stdout, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
    putchar('\n');
}

/* The others are situations, which are not counted among the mutants. */
static long long mutants_among(const json_t *slips) {
    long long count = 0;
    for (size_t i = 0; i < json_array_size(slips); i++)
        count += text_equal(text_clip(text_of_json(json_array_get(slips, i)), 5), text_of("line "));
    return count;
}

static void print_report(const json_t *report) {
    long long mutants = json_integer_value(json_object_get(report, "mutants")),
              caught = json_integer_value(json_object_get(report, "caught"));
    const json_t *suggestions = json_object_get(report, "suggestions");
    printf("The cases catch %lld of %lld slips made in the solution.\n", caught, mutants);
    for (size_t i = 0; i < json_array_size(suggestions); i++) {
        const json_t *suggestion = json_array_get(suggestions, i);
        print_suggestion(suggestion);
        caught += mutants_among(json_object_get(suggestion, "catches"));
    }
    if (caught < mutants)
        printf("\nNo input was found that shows the other %lld, which may do no harm.\n",
               mutants - caught);
    if (!json_array_size(suggestions)) puts("There is no case to suggest.");
}

static Error print_result(Text json, bool as_json, Refusal *why) {
    json_t *report = json_loadb(json.data, json.size, 0, NULL);
    if (!report) return refuse(why, ERR_INTERNAL, "cannot read the grader's reply");
    if (as_json)
        printf("%.*s\n", (int)json.size, json.data);
    else
        print_report(report);
    json_decref(report);
    return OK;
}

static Error ask_grader(const char *path, Text details, bool as_json, Refusal *why) {
    Grader *grader = NULL;
    JobResult result = {0};
    Error err = grader_new(&grader, why);
    if (!err && (err = grader_do(grader, &(Job){JOB_STRENGTHEN, .details = details}, &result, why)))
        refusal_set(why, err, "%s: %s", path, why->detail);
    grader_free(grader);
    if (err) return err;
    err = print_result(buffer_text(&result.json), as_json, why);
    buffer_free(&result.json);
    return err;
}

static int strengthen(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    Package package;
    Refusal why;
    if (package_read(path, &package, &why)) return report_refusal(&why);
    Answers answers = {0};
    Buffer details = buffer_new(JOB_MAX_BYTES);
    Error err = read_answers(arguments, &answers, &why);
    if (!err) err = strengthening_details(&package.problem, &answers, &details, &why);
    if (!err) err = ask_grader(path, buffer_text(&details), option_given(arguments, "json"), &why);
    buffer_free(&details);
    answers_free(&answers);
    package_free(&package);
    return err ? report_refusal(&why) : 0;
}

const Command strengthen_command = {
    .name = "strengthen",
    .operands = "PROBLEM [FILE...]",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .summary = "Find the slips that a problem's cases miss, and cases that catch them",
    .notes = "PROBLEM is a problem's JSON file, or a package as a folder or a zip. It needs a\n"
             "solution, and is not changed. Each FILE is a student's answer, or a folder of them:\n"
             "those that pass every case are searched for inputs on which they go wrong.",
    .options = {{"json", .help = "Print one JSON object"}},
    .run = strengthen,
};
