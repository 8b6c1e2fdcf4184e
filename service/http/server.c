#include "service/http/request.h"

#include "service/base/deadline.h"
#include "service/base/timestamp.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum {
    MAX_CONNECTIONS = 4000,
    OTHER_DESCRIPTORS = 256, /* Left for the database and the graders. */
    /* With fewer places than this left, each new connection displaces the most idle. */
    SPARE_CONNECTIONS = 32,
    /* An upload that has been silent for this long gives way to one that needs its memory. */
    STALLED_MS = 1000,
    HEADER_BYTES = 16 << 10,
    /* The library reads into half of this. The rest takes its copy of the cookies, and a record for
     * each cookie and header. */
    CONNECTION_BYTES = 4 * HEADER_BYTES,
    SILENCE_SECONDS = 30,
    /* A client that trickles a body is never silent, so it has a limit of its own. */
    UPLOAD_MS = 300 * 1000,
    /* Bodies larger than the first of these draw on one allowance of the second, which bounds the
     * server's memory. */
    SMALL_BODY_BYTES = 8 << 10,
    LARGE_BODIES_BYTES = 40 << 20,
    /* A refused body is read and dropped, or a client that is still sending would see a broken
     * connection in place of the answer. Past this size it is not worth it. */
    MAX_DROPPED_BYTES = 64 << 20,
};

struct HttpServer {
    struct MHD_Daemon *daemon;
    HttpHandler handler;
    size_t reserved;
    size_t connections, max_connections;
    Idler idlers;
    atomic_size_t active, suspended;
    atomic_bool stopping;
};

static void on_connection(void *context, struct MHD_Connection *connection, void **slot,
                          enum MHD_ConnectionNotificationCode event) {
    HttpServer *server = context;
    Idler *idler = *slot, *oldest = server->idlers.newer;
    if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
        server->connections--;
        if (idler) idlers_remove(idler);
        free(idler);
        return;
    }
    if (++server->connections + SPARE_CONNECTIONS > server->max_connections &&
        oldest != &server->idlers)
        idlers_drop(oldest);
    *slot = idler = calloc(1, sizeof *idler);
    if (!idler) return;
    idler->socket =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    idlers_touch(&server->idlers, idler);
}

/* The library's own decoding would turn %2F into a separator and cut a name short at %00. */
static void *on_target(void *server, const char *target, struct MHD_Connection *connection) {
    size_t size = strlen(target) + 1;
    Idler *idler =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    HttpRequest *request = idler ? calloc(1, sizeof *request + size) : NULL;
    if (!request) return NULL;
    request->idler = idler;
    request->server = server;
    request->connection = connection;
    request->path = memcpy(request->target, target, size);
    /* A client whose setting for our address ends in a slash sends two. */
    while (strncmp(request->path, "//", 2) == 0)
        request->path++;
    request->query = strchrnul(request->path, '?');
    if (*request->query) *request->query++ = '\0';
    return request;
}

static void drop_body(HttpRequest *request) {
    request->idler->uploading = NULL;
    request->server->reserved -= request->reserved;
    request->reserved = 0;
    buffer_free(&request->body);
}

static void end_suspension(HttpRequest *request) {
    if (request->suspending) request->server->suspended--;
    request->suspending = false;
}

static void on_completed(void *context, struct MHD_Connection *connection, void **slot,
                         enum MHD_RequestTerminationCode reason) {
    (void)connection, (void)reason;
    HttpServer *server = context;
    HttpRequest *request = *slot;
    if (!request) return;
    end_suspension(request); /* The client may have gone while it was suspended. */
    if (request->state) {
        server->handler.end(request->state);
        server->active--;
    }
    if (request->response) MHD_destroy_response(request->response);
    drop_body(request);
    free(request);
    *slot = NULL;
}

static enum MHD_Result send_response(HttpRequest *request) {
    if (!request->response) return MHD_NO;
    idlers_touch(&request->server->idlers, request->idler);
    return MHD_queue_response(request->connection, request->status, request->response);
}

static enum MHD_Result take_head(HttpRequest *request, const char *method) {
    HttpServer *server = request->server;
    request->method = method;
    request->began_ms = monotonic_ms();
    request->state = server->handler.begin(server->handler.context, request);
    if (!request->state) return MHD_NO;
    server->active++;
    const char *declared = http_header(request, MHD_HTTP_HEADER_CONTENT_LENGTH);
    unsigned long long size = declared ? strtoull(declared, NULL, 10) : 0;
    if (!request->status && size > request->body.limit)
        server->handler.refuse_body(request->state, ERR_TOO_LARGE);
    bool answer_now = size > MAX_DROPPED_BYTES || http_header(request, MHD_HTTP_HEADER_EXPECT);
    return request->status && answer_now ? send_response(request) : MHD_YES;
}

static void drop_stalled_uploads(HttpServer *server) {
    int64_t stalled_at = monotonic_ms() - STALLED_MS;
    for (Idler *idler = server->idlers.newer, *next; idler != &server->idlers; idler = next) {
        if (server->reserved <= LARGE_BODIES_BYTES || idler->active_ms > stalled_at) return;
        next = idler->newer;
        if (!idler->uploading) continue;
        drop_body(idler->uploading);
        idlers_drop(idler);
    }
}

static Error keep_piece(HttpRequest *request, const char *piece, size_t size) {
    HttpServer *server = request->server;
    Error err = buffer_append(&request->body, piece, size);
    if (err || request->body.size <= SMALL_BODY_BYTES) return err;
    request->reserved += size;
    server->reserved += size;
    request->idler->uploading = request;
    drop_stalled_uploads(server);
    return server->reserved > LARGE_BODIES_BYTES ? ERR_BUSY : OK;
}

static enum MHD_Result take_piece(HttpRequest *request, const char *piece, size_t size) {
    if (monotonic_ms() - request->began_ms > UPLOAD_MS) return MHD_NO;
    if (!request->status) idlers_touch(&request->server->idlers, request->idler);
    Error err = request->status ? OK : keep_piece(request, piece, size);
    if (err) {
        drop_body(request);
        request->server->handler.refuse_body(request->state, err);
    }
    return MHD_YES;
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *connection, const char *url,
                                  const char *method, const char *version, const char *piece,
                                  size_t *piece_size, void **slot) {
    (void)connection, (void)url, (void)version;
    HttpServer *server = context;
    HttpRequest *request = *slot;
    if (!request || request->idler->dropped) return MHD_NO;
    if (!request->state) return take_head(request, method);
    if (*piece_size) {
        size_t size = *piece_size;
        *piece_size = 0;
        return take_piece(request, piece, size);
    }
    idlers_remove(request->idler);
    request->idler->uploading = NULL;
    end_suspension(request);
    if (!request->status) {
        /* A suspension is counted before the handler can ask for one, so that http_stop() misses
         * none. */
        server->suspended++;
        if (!server->stopping) server->handler.proceed(request->state);
        if (request->suspending) return MHD_YES;
        server->suspended--;
    }
    return send_response(request);
}

void http_suspend(HttpRequest *request) {
    request->suspending = true;
    MHD_suspend_connection(request->connection);
}

void http_resume(HttpRequest *request) {
    MHD_resume_connection(request->connection);
}

static size_t connection_limit(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0 ||
        files.rlim_cur >= MAX_CONNECTIONS + OTHER_DESCRIPTORS)
        return MAX_CONNECTIONS;
    return files.rlim_cur / 2 > OTHER_DESCRIPTORS ? files.rlim_cur - OTHER_DESCRIPTORS
                                                  : files.rlim_cur / 2;
}

HttpServer *http_start(int listener, HttpHandler handler) {
    HttpServer *server = calloc(1, sizeof *server);
    if (!server) return NULL;
    server->handler = handler;
    server->max_connections = connection_limit();
    idlers_init(&server->idlers);
    /* Not epoll: the library takes its events 128 at a time, and given just that many it waits for
     * more before it handles any. On a quiet server those requests would hang. */
    /* clang-format off */
    server->daemon = MHD_start_daemon(
        MHD_USE_POLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, server,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_URI_LOG_CALLBACK, on_target, server,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, server,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)server->max_connections,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)SILENCE_SECONDS,
        MHD_OPTION_END);
    /* clang-format on */
    if (server->daemon) return server;
    free(server);
    return NULL;
}

size_t http_active_requests(const HttpServer *server) {
    return server->active;
}

void http_stop(HttpServer *server) {
    if (!server) return;
    server->stopping = true;
    /* libmicrohttpd aborts if it is stopped while any request is suspended. */
    while (server->suspended)
        sleep_ms(5);
    MHD_stop_daemon(server->daemon);
    free(server);
}
