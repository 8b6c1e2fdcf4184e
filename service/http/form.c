#include "service/http/form.h"

#include "service/http/request.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FIELDS = 64, MULTIPART_BUFFER_BYTES = 8192 };

json_t *percent_decoded(Text encoded, bool plus_is_space) {
    char *copy = strndup(encoded.data, encoded.size);
    if (!copy) return NULL;
    for (char *plus = copy; plus_is_space && (plus = strchr(plus, '+'));)
        *plus = ' ';
    json_t *decoded = json_stringn_nocheck(copy, MHD_http_unescape(copy));
    free(copy);
    return decoded;
}

/* Takes over the value. */
static Error add_field(json_t *fields, const char *name, json_t *value, Refusal *why) {
    Error err = OK;
    if (json_object_size(fields) == MAX_FIELDS)
        err = refuse(why, ERR_MALFORMED, "there are more than %d fields", MAX_FIELDS);
    else if (name && json_object_get(fields, name))
        err = refuse(why, ERR_MALFORMED, "%.64s is given twice", name);
    else if (json_object_set_nocheck(fields, name, value) != 0)
        err = refuse(why, ERR_NO_MEMORY, "out of memory");
    json_decref(value);
    return err;
}

/* Removes the text up to and including a separator from `rest`, and gives what came before it. */
static Text take_until(Text *rest, char separator) {
    const char *found = memchr(rest->data, separator, rest->size);
    Text taken = {rest->data, found ? (size_t)(found - rest->data) : rest->size};
    size_t used = taken.size + (found != NULL);
    *rest = (Text){rest->data + used, rest->size - used};
    return taken;
}

Error form_parse_urlencoded(Text encoded, json_t **fields, Refusal *why) {
    *fields = json_object();
    if (memchr(encoded.data, '\0', encoded.size))
        return refuse(why, ERR_MALFORMED, "the form holds a NUL byte that is not percent-encoded");
    Error err = OK;
    while (!err && encoded.size) {
        Text value = take_until(&encoded, '&');
        if (!value.size) continue;
        json_t *name = percent_decoded(take_until(&value, '='), true);
        err = add_field(*fields, json_string_value(name), percent_decoded(value, true), why);
        json_decref(name);
    }
    return err;
}

typedef struct {
    json_t *fields;
    char *name; /* Of the field being collected, or NULL. */
    Buffer value;
    Error err;
    Refusal *why;
} Multipart;

static void finish_field(Multipart *form) {
    Text value = buffer_text(&form->value);
    if (form->name && !form->err)
        form->err = add_field(form->fields, form->name,
                              json_stringn_nocheck(value.data, value.size), form->why);
    free(form->name);
    form->name = NULL;
    buffer_resize(&form->value, 0);
}

static enum MHD_Result on_piece(void *context, enum MHD_ValueKind kind, const char *name,
                                const char *file_name, const char *type, const char *encoding,
                                const char *piece, uint64_t offset, size_t size) {
    (void)kind, (void)file_name, (void)type, (void)encoding;
    Multipart *form = context;
    if (!name) return MHD_NO;
    /* A field may start with an empty piece, and so give the offset 0 twice. */
    if (!form->name || strcmp(name, form->name) != 0 || offset < form->value.size) {
        finish_field(form);
        form->name = strdup(name);
    }
    if (!form->err && (!form->name || buffer_append(&form->value, piece, size)))
        form->err = refuse(form->why, ERR_NO_MEMORY, "out of memory");
    return form->err ? MHD_NO : MHD_YES;
}

Error form_parse_multipart(const HttpRequest *request, json_t **fields, Refusal *why) {
    Text body = http_body(request);
    *fields = json_object();
    Multipart form = {.fields = *fields, .value = buffer_new(body.size), .why = why};
    struct MHD_PostProcessor *parser =
        MHD_create_post_processor(request->connection, MULTIPART_BUFFER_BYTES, on_piece, &form);
    bool parsed = parser && MHD_post_process(parser, body.data, body.size) == MHD_YES;
    parsed &= parser && MHD_destroy_post_processor(parser) == MHD_YES;
    finish_field(&form);
    buffer_free(&form.value);
    if (form.err || parsed) return form.err;
    return refuse(why, ERR_MALFORMED, "the multipart body is cut short or has a bad boundary");
}
