#include "service/http/listen.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BACKLOG = 4096, MAX_PORT = 65535 };

static Error resolve(const char *address, struct addrinfo **found, Refusal *why) {
    const char *colon = strrchr(address, ':'), *port = colon ? colon + 1 : "";
    if (colon == address || !*port || port[strspn(port, "0123456789")] ||
        strtol(port, NULL, 10) > MAX_PORT)
        return refuse(why, ERR_INVALID, "'%s' is not HOST:PORT, such as 127.0.0.1:8080", address);
    int bracket = address[0] == '[' && colon[-1] == ']';
    char host[NI_MAXHOST];
    snprintf(host, sizeof host, "%.*s", (int)(colon - address) - 2 * bracket, address + bracket);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    int code = getaddrinfo(host, port, &hints, found);
    return code ? refuse(why, ERR_INVALID, "cannot find '%s': %s", host, gai_strerror(code)) : OK;
}

static bool describe(Listener *listener) {
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    char host[64], port[8];
    if (getsockname(listener->fd, (struct sockaddr *)&address, &size) != 0 ||
        getnameinfo((struct sockaddr *)&address, size, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV) != 0)
        return false;
    snprintf(listener->url, sizeof listener->url,
             strchr(host, ':') ? "http://[%s]:%s" : "http://%s:%s", host, port);
    return true;
}

Error listener_open(const char *address, Listener *listener, Refusal *why) {
    struct addrinfo *found = NULL;
    Error err = resolve(address, &found, why);
    if (err) return err;
    int on = 1, fd = socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    listener->fd = fd;
    if (fd < 0 || setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        bind(fd, found->ai_addr, found->ai_addrlen) != 0 || listen(fd, BACKLOG) != 0 ||
        !describe(listener))
        err = refuse(why, ERR_BUSY, "cannot listen on %s: %s", address, strerror(errno));
    if (err && fd >= 0) close(fd);
    freeaddrinfo(found);
    return err;
}
