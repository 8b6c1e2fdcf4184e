#include "service/sheets/roster.h"

#include "service/base/encoding.h"
#include "service/sheets/headings.h"
#include "service/sheets/reader.h"
#include "service/store/names.h"

#include <ctype.h>
#include <regex.h>
#include <string.h>
#include <strings.h>

enum { MAX_TITLE_ROWS = 30, MAX_STUDENTS = 20000, MAX_SKIPPED = 1000, MAX_GROUPS = 100 };

typedef struct {
    const char *chosen;
    char delimiter;
    size_t rows_seen;
    regex_t formatted_number;

    /* The row of headings. */
    Columns columns;
    json_t *headings;
    size_t heading_line;
    char heading_delimiter;
    ColumnKind id_kind;
    bool student_is_name;

    json_t *students; /* By id in lower case. */
    json_t *skipped;
    Error error;
    Refusal *why;
} Roster;

static bool has(const Columns *columns, ColumnKind kind) {
    return columns->index[kind] != NO_COLUMN;
}

static const char *cell(const Roster *roster, const json_t *cells, ColumnKind kind) {
    const json_t *value = json_array_get(cells, (size_t)roster->columns.index[kind]);
    return value ? json_string_value(value) : "";
}

/* The first of these that a file has gives the ids. COLUMN_KINDS if it has none. */
static ColumnKind id_kind_of(const Columns *columns, bool chosen, bool student_is_name) {
    static const ColumnKind order[] = {COLUMN_STUDENT_ID, COLUMN_STUDENT,   COLUMN_EMAIL,
                                       COLUMN_LOGIN,      COLUMN_SCHOOL_ID, COLUMN_PLAIN_ID};
    if (chosen) return has(columns, COLUMN_CHOSEN) ? COLUMN_CHOSEN : COLUMN_KINDS;
    for (size_t i = 0; i < sizeof order / sizeof *order; i++)
        if (has(columns, order[i]) && !(order[i] == COLUMN_STUDENT && student_is_name))
            return order[i];
    return COLUMN_KINDS;
}

/* The headings are the early row, under any delimiter, in which the most are recognised. */
static bool consider_as_headings(void *context, const json_t *cells, size_t line) {
    Roster *roster = context;
    Columns columns = columns_of_headings(cells, roster->chosen);
    if (columns.recognised > roster->columns.recognised &&
        id_kind_of(&columns, roster->chosen, false) != COLUMN_KINDS) {
        json_decref(roster->headings);
        roster->headings = json_deep_copy(cells);
        roster->columns = columns;
        roster->heading_line = line;
        roster->heading_delimiter = roster->delimiter;
    }
    return ++roster->rows_seen < MAX_TITLE_ROWS;
}

static bool look_for_names(void *context, const json_t *cells, size_t line) {
    Roster *roster = context;
    if (line > roster->heading_line && strchr(cell(roster, cells, COLUMN_STUDENT), ' '))
        roster->student_is_name = true;
    return !roster->student_is_name;
}

/* "Student" holds names in Canvas's files, and wherever it has spaces beside a better id. */
static void choose_id_column(Roster *roster, Text text) {
    const Columns *columns = &roster->columns;
    bool named = has(columns, COLUMN_NAME) || has(columns, COLUMN_LAST_NAME);
    if (!named && id_kind_of(columns, roster->chosen, true) != COLUMN_KINDS) {
        roster->student_is_name = has(columns, COLUMN_PLAIN_ID);
        sheet_read(text, roster->heading_delimiter, look_for_names, roster, NULL);
    }
    roster->id_kind = id_kind_of(columns, roster->chosen, roster->student_is_name);
}

static Error find_headings(Roster *roster, Text text) {
    for (const char *delimiter = ",;\t|"; *delimiter; delimiter++) {
        roster->delimiter = *delimiter;
        roster->rows_seen = 0;
        sheet_read(text, *delimiter, consider_as_headings, roster, NULL);
    }
    if (!roster->headings && roster->chosen)
        return refuse(roster->why, ERR_INVALID, "id_column: no column is headed '%.64s'",
                      roster->chosen);
    if (!roster->headings)
        return refuse(roster->why, ERR_INVALID,
                      "line 1: no column of ids was found. Head one 'Student', 'Email address', "
                      "'Username' or 'ID number', or name it with ?id_column=");
    if (roster->columns.repeated != NO_COLUMN)
        return refuse(
            roster->why, ERR_INVALID, "line %zu: two columns are headed '%.64s'",
            roster->heading_line,
            json_string_value(json_array_get(roster->headings, roster->columns.repeated)));
    choose_id_column(roster, text);
    return OK;
}

static json_t *string_or_null(const char *text) {
    return *text ? json_string(text) : json_null();
}

static json_t *name_in(const Roster *roster, const json_t *cells) {
    const char *first = cell(roster, cells, COLUMN_FIRST_NAME);
    const char *last = cell(roster, cells, COLUMN_LAST_NAME);
    const char *whole = cell(roster, cells, roster->student_is_name ? COLUMN_STUDENT : COLUMN_NAME);
    /* Beside just one of the two parts, "Name" may be the other or the whole. */
    if (!has(&roster->columns, COLUMN_FIRST_NAME) && !strstr(whole, last)) first = whole;
    if (!has(&roster->columns, COLUMN_LAST_NAME) && !strstr(whole, first)) last = whole;
    if (*first && *last) return json_sprintf("%s %s", first, last);
    return string_or_null(*whole ? whole : *first ? first : last);
}

static Error add_group(Roster *roster, json_t *groups, Text name) {
    while (name.size && name.data[name.size - 1] == ' ')
        name.size--;
    if (!name.size || text_equal(name, text_of("No groups"))) return OK;
    for (size_t i = 0; i < json_array_size(groups); i++)
        if (text_equal(name, text_of_json(json_array_get(groups, i)))) return OK;
    if (json_array_size(groups) == MAX_GROUPS)
        return refuse(roster->why, ERR_INVALID, "a student may be in %d groups", MAX_GROUPS);
    json_array_append_new(groups, json_stringn(name.data, name.size));
    return validate_name("a group", name, roster->why);
}

/* Groups share a cell: "A, B" or "A; B", and in Canvas "A and B" or "A, B, and C". */
static Error add_groups(Roster *roster, json_t *groups, const char *list, bool joined_by_and) {
    Error err = OK;
    while (!err && *(list += strspn(list, ",;\r\n "))) {
        if (joined_by_and && strncmp(list, "and ", 4) == 0) list += 4;
        size_t size = strcspn(list, ",;\r\n");
        const char *joint = joined_by_and ? memmem(list, size, " and ", 5) : NULL;
        if (joint) size = (size_t)(joint - list);
        err = add_group(roster, groups, (Text){list, size});
        list += size;
    }
    return err;
}

/* As 1.23E+11, 1001.0 or 1,001: never what the student will submit under. */
static bool is_formatted_number(const Roster *roster, const char *id) {
    return regexec(&roster->formatted_number, id, 0, NULL, 0) == 0;
}

static bool has_letter_or_digit(const char *text) {
    while (*text && isascii(*text) && !isalnum((unsigned char)*text))
        text++;
    return *text;
}

static Error check_row(Roster *roster, const json_t *cells, const char *id) {
    if (json_array_size(cells) > json_array_size(roster->headings))
        return refuse(roster->why, ERR_INVALID,
                      "there are more cells than headings: put quotes round a cell that holds "
                      "'%c', and give each column a heading",
                      roster->heading_delimiter);
    for (ColumnKind kind = COLUMN_STUDENT; kind <= COLUMN_LAST_NAME; kind++)
        if (strlen(cell(roster, cells, kind)) > NAME_MAX_BYTES)
            return refuse(roster->why, ERR_INVALID, "a name or id is longer than %d bytes",
                          NAME_MAX_BYTES);
    if (!roster->chosen && is_formatted_number(roster, id))
        return refuse(roster->why, ERR_INVALID,
                      "a spreadsheet seems to have rounded or formatted the id %s: format that "
                      "column as text, or name it with ?id_column= if the id is right",
                      id);
    if (roster->id_kind == COLUMN_EMAIL && !strchr(id, '@'))
        return refuse(roster->why, ERR_INVALID, "'%s' is not an email address", id);
    if (json_object_size(roster->students) == MAX_STUDENTS)
        return refuse(roster->why, ERR_TOO_LARGE, "a roster holds up to %d students", MAX_STUDENTS);
    return validate_name("the student's id", text_of(id), roster->why);
}

/* A student may have a row for each of their groups. */
static Error add_student(Roster *roster, const json_t *cells, const char *id) {
    char key[NAME_MAX_BYTES + 1] = "";
    for (size_t i = 0; id[i]; i++)
        key[i] = (char)tolower((unsigned char)id[i]);
    json_t *fresh = json_pack("{ss so so so so s[]}", "student", id, "name", name_in(roster, cells),
                              "email", string_or_null(cell(roster, cells, COLUMN_EMAIL)), "login",
                              string_or_null(cell(roster, cells, COLUMN_LOGIN)), "sis_id",
                              string_or_null(cell(roster, cells, COLUMN_SCHOOL_ID)), "groups");
    if (!json_object_get(roster->students, key)) json_object_set(roster->students, key, fresh);
    json_t *student = json_object_get(roster->students, key);
    bool same = json_equal(json_object_get(student, "name"), json_object_get(fresh, "name"));
    json_decref(fresh);
    if (!student) return ERR_NO_MEMORY;
    if (!same)
        return refuse(roster->why, ERR_INVALID, "the id '%s' is already another student's", id);
    json_t *groups = json_object_get(student, "groups");
    Error err = add_groups(roster, groups, cell(roster, cells, COLUMN_GROUPS), false);
    return err ? err : add_groups(roster, groups, cell(roster, cells, COLUMN_SECTION), true);
}

static const char *reason_to_skip(const Roster *roster, const json_t *cells, const char *id) {
    if (json_equal(cells, roster->headings)) return "it repeats the headings";
    if (!has_letter_or_digit(id)) return "it has no id";
    if (roster->student_is_name &&
        strcmp(cell(roster, cells, COLUMN_STUDENT), "Student, Test") == 0)
        return "it is Canvas's test student";
    const char *first = json_string_value(json_array_get(cells, 0));
    if (strcasecmp(first, "Total") == 0 || strcasecmp(first, "Average") == 0 ||
        (json_array_size(cells) == 1 && json_array_size(roster->headings) > 1 && strchr(id, ' ')))
        return "it is a note or a total";
    return NULL;
}

static bool read_row(void *context, const json_t *cells, size_t line) {
    Roster *roster = context;
    if (line <= roster->heading_line) return true;
    const char *id = cell(roster, cells, roster->id_kind);
    const char *reason = reason_to_skip(roster, cells, id);
    if (reason) {
        if (json_array_size(roster->skipped) < MAX_SKIPPED)
            json_array_append_new(roster->skipped,
                                  json_pack("{sI ss}", "line", (json_int_t)line, "reason", reason));
        return true;
    }
    roster->error = check_row(roster, cells, id);
    if (!roster->error) roster->error = add_student(roster, cells, id);
    if (roster->error)
        refusal_set(roster->why, roster->error, "line %zu: %s", line, roster->why->detail);
    return !roster->error;
}

static Error read_students(Roster *roster, Text text) {
    if (regcomp(&roster->formatted_number,
                "^[0-9]+([.,][0-9]+)?[Ee][+][0-9]+$|^[0-9]+[.,]00?$|"
                "^[0-9]{1,3}(([., ]|\u00A0|\u202F)[0-9]{3})+([.,]0+)?$",
                REG_EXTENDED | REG_NOSUB) != 0)
        return refuse(roster->why, ERR_NO_MEMORY, "out of memory");
    Error err = find_headings(roster, text);
    if (!err) err = sheet_read(text, roster->heading_delimiter, read_row, roster, roster->why);
    regfree(&roster->formatted_number);
    if (err || roster->error) return err ? err : roster->error;
    if (json_object_size(roster->students)) return OK;
    return refuse(roster->why, ERR_INVALID,
                  "line %zu: no student has an id under '%s'; ?id_column= can name another column",
                  roster->heading_line, cell(roster, roster->headings, roster->id_kind));
}

static json_t *outcome_of(const Roster *roster) {
    json_t *items = json_array(), *student = NULL;
    const char *key = NULL;
    json_object_foreach (roster->students, key, student)
        json_array_append(items, student);
    return json_pack("{ss sO so}", "id_column", cell(roster, roster->headings, roster->id_kind),
                     "skipped", roster->skipped, "items", items);
}

Error roster_read(Text file, const char *id_column, json_t **outcome, Refusal *why) {
    Buffer text = buffer_new(3 * file.size);
    Roster roster = {
        .chosen = id_column, .students = json_object(), .skipped = json_array(), .why = why};
    Error err = buffer_append_decoded(&text, file);
    if (err || memchr(buffer_text(&text).data, '\0', text.size))
        err = refuse(why, ERR_MALFORMED, "it is not a text file: save it as CSV UTF-8");
    if (!err) err = read_students(&roster, buffer_text(&text));
    if (err) refusal_set(why, err, "roster: %s", why->detail);
    *outcome = err ? NULL : outcome_of(&roster);
    json_decref(roster.headings);
    json_decref(roster.students);
    json_decref(roster.skipped);
    buffer_free(&text);
    return err;
}
