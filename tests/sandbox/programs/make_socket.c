/* Makes a socket, and connects it to nothing. */
#include "sandbox/probe/bare.h"

#include <sys/socket.h>

static int bare_main(void) {
    return call3(SYS_socket, AF_UNIX, SOCK_STREAM, 0) < 0;
}
