/* A request, as the files of this folder see it. */
#pragma once

#include "service/http/idlers.h"

#include <microhttpd.h>

struct HttpRequest {
    HttpServer *server;
    struct MHD_Connection *connection;
    Idler *idler;
    const char *method;
    char *path, *query; /* Both point into `target`. */
    void *state;
    Buffer body;
    size_t reserved; /* Its share of the memory for large bodies. */
    int64_t began_ms;
    unsigned status;
    struct MHD_Response *response;
    bool suspending; /* Touched by the server's thread alone. */
    char target[];
};
