/* Forks. Both halves exit at once. */
#include "sandbox/probe/bare.h"

static int bare_main(void) {
    return call3(SYS_fork, 0, 0, 0) < 0;
}
