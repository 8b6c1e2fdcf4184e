#include "service/http/request.h"

#include <string.h>
#include <strings.h>

const char *http_method(const HttpRequest *request) {
    return request->method;
}

const char *http_path(const HttpRequest *request) {
    return request->path;
}

const char *http_query(const HttpRequest *request) {
    return request->query;
}

const char *http_header(const HttpRequest *request, const char *name) {
    return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

Text http_body(const HttpRequest *request) {
    return buffer_text(&request->body);
}

bool http_body_is(const HttpRequest *request, const char *media_type) {
    const char *given = http_header(request, MHD_HTTP_HEADER_CONTENT_TYPE);
    size_t length = strlen(media_type);
    return given && strcspn(given, "; \t") == length && strncasecmp(given, media_type, length) == 0;
}

void http_allow_body(HttpRequest *request, size_t limit) {
    request->body = buffer_new(limit);
}

void http_respond(HttpRequest *request, unsigned status, const char *content_type, Buffer *body) {
    Buffer empty = buffer_new(0);
    if (!body) body = &empty;
    if (request->response) MHD_destroy_response(request->response);
    request->status = status;
    request->response =
        MHD_create_response_from_buffer(body->size, body->data, MHD_RESPMEM_MUST_FREE);
    if (request->response) body->data = NULL;
    buffer_free(body);
    if (content_type) http_add_header(request, MHD_HTTP_HEADER_CONTENT_TYPE, content_type);
}

void http_add_header(HttpRequest *request, const char *name, const char *value) {
    if (request->response) MHD_add_response_header(request->response, name, value);
}

unsigned http_status(const HttpRequest *request) {
    return request->status;
}

const char *http_status_text(unsigned status) {
    return MHD_get_reason_phrase_for(status);
}
