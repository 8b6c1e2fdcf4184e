/* Values on their way into statements and out of rows. */
#include "service/store/sql.h"

#include "service/base/timestamp.h"

#include <string.h>

SqlValue sql_null(void) {
    return (SqlValue){.type = SQLITE_NULL};
}

SqlValue sql_int(int64_t value) {
    return value == UNSET ? sql_null() : (SqlValue){.type = SQLITE_INTEGER, .integer = value};
}

SqlValue sql_id(int64_t id) {
    return id ? sql_int(id) : sql_null();
}

SqlValue sql_real(double value) {
    return (SqlValue){.type = SQLITE_FLOAT, .real = value};
}

SqlValue sql_text(Text text) {
    return text.data ? (SqlValue){.type = SQLITE_TEXT, .bytes = text} : sql_null();
}

SqlValue sql_string(const char *string) {
    return sql_text(text_of(string));
}

SqlValue sql_blob(const void *bytes, size_t size) {
    return (SqlValue){.type = SQLITE_BLOB, .bytes = {size ? bytes : "", size}};
}

int64_t row_int(Rows *rows, int column) {
    return sqlite3_column_type(rows, column) == SQLITE_NULL ? UNSET : row_id(rows, column);
}

int64_t row_id(Rows *rows, int column) {
    return sqlite3_column_int64(rows, column);
}

double row_real(Rows *rows, int column) {
    return sqlite3_column_double(rows, column);
}

Text row_text(Rows *rows, int column) {
    const char *data = (const char *)sqlite3_column_text(rows, column);
    return (Text){data, (size_t)sqlite3_column_bytes(rows, column)};
}

Text row_blob(Rows *rows, int column) {
    const char *data = sqlite3_column_blob(rows, column);
    return (Text){data ? data : "", (size_t)sqlite3_column_bytes(rows, column)};
}

Verdict row_verdict(Rows *rows, int column) {
    Verdict verdict = VERDICT_INTERNAL_ERROR;
    verdict_parse((const char *)sqlite3_column_text(rows, column), &verdict);
    return verdict;
}

int64_t rows_integer(Db *db, Rows *rows) {
    int64_t value = db_next(db, rows) ? row_id(rows, 0) : 0;
    sqlite3_reset(rows);
    return value;
}

static bool ends_with(const char *name, const char *ending) {
    size_t length = strlen(name), size = strlen(ending);
    return length >= size && memcmp(name + length - size, ending, size) == 0;
}

static json_t *column_json(Rows *rows, int column, const char *name) {
    int type = sqlite3_column_type(rows, column);
    if (type == SQLITE_NULL) return json_null();
    if (type == SQLITE_FLOAT) return json_plain_number(row_real(rows, column));
    if (type == SQLITE_INTEGER) {
        int64_t value = row_id(rows, column);
        if (ends_with(name, ":bool")) return json_boolean(value);
        if (ends_with(name, "_at")) return json_string(timestamp_format(value).text);
        return json_integer(value);
    }
    Text text = row_blob(rows, column);
    if (!ends_with(name, ":json")) return json_repaired(text);
    return json_loadb(text.data, text.size, JSON_ALLOW_NUL | JSON_DECODE_ANY, NULL);
}

json_t *rows_object(Db *db, Rows *rows) {
    if (!db_next(db, rows)) return NULL;
    json_t *object = json_object();
    for (int i = 0; i < sqlite3_column_count(rows); i++) {
        const char *name = sqlite3_column_name(rows, i);
        if (!name ||
            json_object_setn_new(object, name, strcspn(name, ":"), column_json(rows, i, name)))
            db_fail(db, ERR_NO_MEMORY);
    }
    return object;
}

json_t *rows_objects(Db *db, Rows *rows) {
    json_t *objects = json_array();
    for (json_t *object; (object = rows_object(db, rows));)
        if (json_array_append_new(objects, object)) db_fail(db, ERR_NO_MEMORY);
    return objects;
}
