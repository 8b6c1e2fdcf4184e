/* Every member is copied by name, so a new one is secret until it is listed here. */
#include "service/grading/result_view.h"

#include <string.h>

enum { MAX_MEMBERS = 32 };

/* Each text is as it stands in the JSON. A name is without its quotes. */
typedef struct {
    Text names[MAX_MEMBERS], values[MAX_MEMBERS];
    size_t count;
} Object;

/* Removes the next value or member's name from `rest`, with the ',' or ':' that follows it. */
static Text take_piece(Text *rest) {
    size_t size = 0;
    bool quoted = false;
    for (int depth = 0; size < rest->size; size++) {
        char c = rest->data[size];
        if (c == '"') quoted = !quoted;
        if (quoted && c == '\\' && size + 1 < rest->size) size++;
        if (quoted) continue;
        depth += (c == '{' || c == '[') - (c == '}' || c == ']');
        if (depth == 0 && (c == ',' || c == ':')) break;
    }
    Text piece = {rest->data, size};
    size += size < rest->size;
    *rest = (Text){rest->data + size, rest->size - size};
    return piece;
}

static bool unwrap(Text *text, char opening, char closing) {
    if (text->size < 2 || text->data[0] != opening || text->data[text->size - 1] != closing)
        return false;
    *text = (Text){text->data + 1, text->size - 2};
    return true;
}

static bool split_object(Text text, Object *object) {
    if (!unwrap(&text, '{', '}')) return false;
    for (object->count = 0; text.size; object->count++) {
        Text name = take_piece(&text);
        if (object->count == MAX_MEMBERS || !unwrap(&name, '"', '"') || !text.size) return false;
        object->names[object->count] = name;
        object->values[object->count] = take_piece(&text);
    }
    return true;
}

/* Absent if there is no such member. */
static Text member(const Object *object, const char *name) {
    Text wanted = text_of(name);
    for (size_t i = 0; i < object->count; i++)
        if (text_equal(object->names[i], wanted)) return object->values[i];
    return text_of(NULL);
}

static bool member_is(const Object *object, const char *name, const char *json) {
    return text_equal(member(object, name), text_of(json));
}

/* A failure sticks. */
typedef struct {
    Buffer *out;
    Error error;
} Output;

typedef void View(Output *output, const Object *object);

static void put(Output *output, Text text) {
    if (!output->error) output->error = buffer_append(output->out, text.data, text.size);
}

static void put_name(Output *output, const char *name) {
    bool first = output->error || output->out->data[output->out->size - 1] == '{';
    put(output, text_of(first ? "\"" : ",\""));
    put(output, text_of(name));
    put(output, text_of("\":"));
}

static void put_member(Output *output, const char *name, Text value) {
    if (!value.data) return;
    put_name(output, name);
    put(output, value);
}

/* `names` ends with NULL. */
static void copy_members(Output *output, const Object *object, const char *const *names) {
    for (; *names; names++)
        put_member(output, *names, member(object, *names));
}

#define COPY(output, object, ...) \
    copy_members(output, object, (const char *const[]){__VA_ARGS__, NULL})

static void put_view(Output *output, Text value, View *view) {
    Object object;
    if (!split_object(value, &object)) {
        output->error = ERR_INTERNAL;
        return;
    }
    put(output, text_of("{"));
    view(output, &object);
    put(output, text_of("}"));
}

/* The view of a member that is null, an object or an array of objects, if it is there at all. */
static void copy_viewed(Output *output, const Object *object, const char *name, View *view) {
    Text value = member(object, name);
    if (!value.data) return;
    put_name(output, name);
    if (text_equal(value, text_of("null"))) {
        put(output, value);
    } else if (unwrap(&value, '[', ']')) {
        put(output, text_of("["));
        while (value.size) {
            put_view(output, take_piece(&value), view);
            if (value.size) put(output, text_of(","));
        }
        put(output, text_of("]"));
    } else {
        put_view(output, value, view);
    }
}

/* "source" marks the teacher's code, and the detail speaks in the names of the code that failed. */
static void view_fatal(Output *output, const Object *fatal) {
    COPY(output, fatal, "source", "line", "message");
    put_member(output, "detail",
               member(fatal, "source").data ? text_of("null") : member(fatal, "detail"));
}

static void view_diagnostic(Output *output, const Object *diagnostic) {
    COPY(output, diagnostic, "severity", "code", "source", "line", "column", "length");
    if (!member(diagnostic, "source").data ||
        member_is(diagnostic, "code", "\"missing-routine\"") ||
        member_is(diagnostic, "code", "\"mismatched-routine\"")) {
        COPY(output, diagnostic, "message", "hint");
        return;
    }
    put_member(output, "message",
               text_of("\"The teacher's code for this problem does not fit your program.\""));
    put_member(output, "hint",
               text_of("\"Check that your names and types are the ones in the question.\""));
}

static void view_case(Output *output, const Object *item) {
    COPY(output, item, "name", "hidden", "weight", "verdict");
    if (!member_is(item, "hidden", "false")) return;
    COPY(output, item, "steps", "memory_bytes", "stdin", "expected", "stdout", "difference",
         "feedback", "truncated");
    copy_viewed(output, item, "fatal", view_fatal);
}

static void view_result(Output *output, const Object *result) {
    COPY(output, result, "verdict", "score", "max_score", "stdout", "steps", "memory_bytes",
         "files", "expected", "difference", "feedback", "truncated");
    copy_viewed(output, result, "diagnostics", view_diagnostic);
    copy_viewed(output, result, "fatal", view_fatal);
    copy_viewed(output, result, "cases", view_case);
}

Error append_student_view(Buffer *out, Text result) {
    Output output = {out, OK};
    put_view(&output, result, view_result);
    return output.error;
}
