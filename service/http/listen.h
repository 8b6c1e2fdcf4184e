/* The listening socket. */
#pragma once

#include "service/base/error.h"

typedef struct {
    int fd;
    char url[96]; /* With the port that was chosen, if the address gave 0. */
} Listener;

/* `address` is HOST:PORT, with an IPv6 host in brackets. ERR_INVALID if it is not. */
Error listener_open(const char *address, Listener *listener, Refusal *why);
