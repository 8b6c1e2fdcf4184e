/* Asks to execute a path that does not exist, which outside a sandbox merely fails. */
#include "sandbox/probe/bare.h"

static int bare_main(void) {
    return call3(SYS_execve, (long)"/no/such/program", 0, 0) >= 0;
}
